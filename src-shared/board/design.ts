import * as v from 'valibot'
import type { Grid } from '@shared/base/grid'
import { memoizeWeakly } from '@shared/base/lists'
import { numbers } from './fields'
import { suitsGrid, SYMMETRY_NAMES, type SymmetryName } from './symmetry'

/*
 * What the setter means the puzzle to look like. None of it changes a verdict. A stored file may use
 * one of these keys for something else, so a value of another shape is kept, and counts as absent.
 */

export interface Designed {
  kept?: unknown
  colours?: unknown
  reveals?: unknown
  symmetry?: unknown
  pattern?: unknown
  opening?: unknown
  crux?: unknown
  operators?: unknown
  kind?: string
  regions?: unknown
}

const NONE: readonly number[] = []

/** The regions that no suggestion adds a cell to, or takes one from. */
export const keptOf = ({ kept }: Designed): readonly number[] =>
  kept !== undefined && v.is(numbers, kept) ? kept : NONE

/** Region number to `#rrggbb`. */
export type Colours = Readonly<Partial<Record<number, string>>>

export const NO_COLOURS: Colours = {}

export const isHexColour = (value: unknown): value is string =>
  typeof value === 'string' && /^#[\da-f]{6}$/i.test(value)

const checkedColours = memoizeWeakly((value: object): Colours => {
  const entries = Array.isArray(value) ? [] : Object.entries(value)
  const fits = entries.every(([key, colour]) => /^(0|[1-9]\d*)$/.test(key) && isHexColour(colour))
  return fits && entries.length > 0 ? (value as Colours) : NO_COLOURS
})

/** The colours that the setter chose. It is `NO_COLOURS` itself if there are none. */
export const coloursOf = ({ colours }: Designed): Colours =>
  typeof colours === 'object' && colours !== null ? checkedColours(colours) : NO_COLOURS

/** Where the first cells must be settled, and where the hardest step must strike. */
export const PATH_MARKS = ['opening', 'crux'] as const
export type PathMark = (typeof PATH_MARKS)[number]

/** The keys that are lists of cells. */
export const CELL_MARKS = ['pattern', ...PATH_MARKS] as const

/** Empty if the setter marked none. */
export function markedWith(
  key: (typeof CELL_MARKS)[number],
  puzzle: Designed,
  { width, height }: Grid,
): readonly number[] {
  const cells = puzzle[key]
  return cells !== undefined && v.is(numbers, cells) && cells.every((cell) => cell < width * height)
    ? cells
    : NONE
}

/** The cells on which suggestions put givens, and on no other. */
export const patternOf = (puzzle: Designed, grid: Grid): readonly number[] =>
  markedWith('pattern', puzzle, grid)

export const symmetryOf = ({ symmetry }: Designed, grid: Grid): SymmetryName | undefined =>
  SYMMETRY_NAMES.find((name) => name === symmetry && suitsGrid(name, grid))

/** The puzzle with a key set, or without it if the value is empty. */
export function withDesign<P extends Designed>(puzzle: P, key: keyof P, value: unknown): P {
  const { [key]: old, ...rest } = puzzle
  const isEmpty = !value || (typeof value === 'object' && Object.keys(value).length === 0)
  return (isEmpty ? rest : { ...puzzle, [key]: value }) as P
}

/** Forgets the kept regions that are no longer on the board, so that their numbers are free again. */
export function withKeptAmong<P extends Designed>(
  puzzle: P,
  regions: readonly (number | null)[],
): P {
  const kept = keptOf(puzzle).filter((region) => regions.includes(region))
  return kept.length < keptOf(puzzle).length ? withDesign(puzzle, 'kept', kept) : puzzle
}
