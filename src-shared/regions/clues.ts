import { filled, range } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import { SHADED, UNSHADED } from '@shared/families/shading/board'
import { outlineOf } from '@shared/rules/outline'
import { ruleSetOf, type RegionPuzzle } from './puzzle'
import type { RuledBoard } from './ruled-board'
import { hasOneCluePerRegion } from './typed-rules'

/** The lists that hold a number or null for each cell, row or column. */
export const CLUE_KEYS = ['clues', 'rowClues', 'columnClues'] as const

export const SLOT_KEYS = [...CLUE_KEYS, 'givens'] as const

export const READINGS = {
  clues: 'clues',
  rowClues: 'line clues',
  columnClues: 'line clues',
} as const

export type ClueKey = (typeof CLUE_KEYS)[number]

/** Where a clue can be written. A given is a digit, or a cell that is shaded or blocked. */
export interface Slot {
  key: ClueKey | 'givens'
  at: number
}

export interface Clue extends Slot {
  value: number
}

export const slotsIn = ({ width, height }: RegionPuzzle, key: ClueKey): number =>
  ({ clues: width * height, rowClues: height, columnClues: width })[key]

/** For each cell, the value that it is given, or null. */
export function givenValues(puzzle: RegionPuzzle): (number | null)[] {
  const { givens = [], blocked = [], regions } = puzzle
  if (ruleSetOf(puzzle).fill === 'numbers') return regions.map((_, cell) => givens[cell] || null)
  const values = filled<number | null>(regions.length, null)
  for (const cell of givens) values[cell] = SHADED
  for (const cell of blocked) values[cell] = UNSHADED
  return values
}

export const listOf = (puzzle: RegionPuzzle, key: Slot['key']): readonly (number | null)[] =>
  key === 'givens' ? givenValues(puzzle) : (puzzle[key] ?? filled(slotsIn(puzzle, key), null))

export function cluesOn(puzzle: RegionPuzzle): Clue[] {
  const clues: Clue[] = []
  for (const key of SLOT_KEYS)
    if (puzzle[key] || key === 'givens')
      listOf(puzzle, key).forEach((value, at) => value !== null && clues.push({ key, at, value }))
  return clues
}

/** The puzzle with one of its lists replaced. A list with nothing in it is left out. */
export function withList<P extends RegionPuzzle>(
  puzzle: P,
  key: Slot['key'],
  values: readonly (number | null)[],
): P {
  const next: RegionPuzzle = { ...puzzle }
  if (key !== 'givens') {
    if (values.some((value) => value !== null)) next[key] = [...values]
    else delete next[key]
  } else if (ruleSetOf(puzzle).fill === 'numbers') {
    next.givens = values.map((digit) => digit ?? 0)
  } else {
    for (const [list, value] of [['givens', SHADED] as const, ['blocked', UNSHADED] as const]) {
      next[list] = range(values.length).filter((cell) => values[cell] === value)
      if (next[list].length === 0) delete next[list]
    }
  }
  return next as P
}

/** A value of null takes a clue away. */
export function withClues<P extends RegionPuzzle>(
  puzzle: P,
  clues: readonly (Slot & { value: number | null })[],
): P {
  for (const key of SLOT_KEYS) {
    if (!clues.some((clue) => clue.key === key)) continue
    const values = [...listOf(puzzle, key)]
    for (const clue of clues) if (clue.key === key) values[clue.at] = clue.value
    puzzle = withList(puzzle, key, values)
  }
  return puzzle
}

export const withoutClues = <P extends RegionPuzzle>(puzzle: P, slots: readonly Slot[]): P =>
  withClues(
    puzzle,
    slots.map((slot) => ({ ...slot, value: null })),
  )

/** The cell that a clue is in, or the line that it is beside. */
export function cellsAt(puzzle: RegionPuzzle, { key, at }: Slot): Cells {
  const { rows, columns } = outlineOf(puzzle)
  return key === 'rowClues' ? rows[at] : key === 'columnClues' ? columns[at] : [at]
}

/** The cell itself, unless each region has one clue. That stays where it is, or goes in the first cell. */
export function clueCellFor({ puzzle, set, regions, regionAt }: RuledBoard, cell: number): number {
  const own = hasOneCluePerRegion(set) ? (regions[regionAt[cell]] ?? []) : []
  return [cell, ...own].find((each) => typeof puzzle.clues?.[each] === 'number') ?? own[0] ?? cell
}
