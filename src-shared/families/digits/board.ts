import { moveValues, type CellMap } from '@shared/base/cell-map'
import { groupBy } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import { lengthFault, type Heeding } from '@shared/board/fields'
import { rowsOf, type Unit } from '@shared/board/units'
import type { Clash, Values } from '@shared/board/values'
import type { Constraint } from '@shared/constraints'
import { cageName, meetsTarget, type CluedCage } from '@shared/constraints/cage/cage'
import { constraintClashes } from '@shared/constraints/lists'

/** KenKen and Sudoku in the terms that they share. Whatever is not drawn yet is left out. */
export interface DigitBoard {
  size: number
  /** A digit or 0 for each cell. */
  givens: readonly number[]
  /** No digit comes twice in a unit. One of `size` cells therefore holds them all. */
  units: readonly Unit[]
  cages: readonly CluedCage[]
  constraints: readonly Constraint[]
}

/** For code that must heed every rule: it stops compiling when a board gains another sort. */
export type WholeBoard = Heeding<DigitBoard, 'size' | 'givens' | 'units' | 'cages' | 'constraints'>

/** One list for every board that has none, since solvers use the list as a key. */
export const NO_CONSTRAINTS: readonly Constraint[] = []

export const MOST_DIGITS = 16

/** The mask of the digits from 1 to `size`. */
export const allDigits = (size: number): number => (2 << size) - 2

export function digitsFault(
  key: string,
  digits: readonly number[] | undefined,
  size: number,
  cells = size * size,
) {
  const at = digits?.findIndex((digit) => digit > size) ?? -1
  return (
    lengthFault(key, digits, cells) ||
    (at >= 0 && `"${key}" has ${digits?.[at]} at position ${at}, but the largest digit is ${size}`)
  )
}

export const moveDigits = (map: CellMap, digits: readonly number[]): number[] =>
  moveValues(map, digits, 0).map((digit) => (digit > map.to.width ? 0 : digit))

function hasRepeat(cells: readonly number[], values: Values): boolean {
  let seen = 0
  for (let i = 0; i < cells.length; i++) {
    const digit = (1 << values[cells[i]]) & ~1
    if (seen & digit) return true
    seen |= digit
  }
  return false
}

function repeats(name: string, cells: readonly number[], values: Values): Clash[] {
  const entered = cells.filter((cell) => values[cell] > 0)
  return [...groupBy(entered, (cell) => values[cell])]
    .filter(([, alike]) => alike.length > 1)
    .map(([digit, alike]) => ({
      text: `${capitalized(name)} repeats the digit ${digit}`,
      cells: alike,
      unit: cells,
    }))
}

export function cageClashes(size: number, cage: CluedCage, values: Values): Clash[] {
  const { cells, op, target, distinct } = cage
  const found = distinct ? repeats(cageName(size, cage), cells, values) : []
  const digits = cells.map((cell) => values[cell])
  if (digits.includes(0) || meetsTarget(op, target, digits)) return found
  return [...found, { text: `The digits in ${cageName(size, cage)} do not make ${target}`, cells }]
}

export const digitClashes = (board: WholeBoard, values: Values): Clash[] => [
  ...board.units
    .filter(({ cells }) => hasRepeat(cells, values))
    .flatMap(({ name, cells }) => repeats(name, cells, values)),
  ...board.cages.flatMap((cage) => cageClashes(board.size, cage, values)),
  ...board.constraints.flatMap((constraint) => constraintClashes(constraint, board, values)),
]

/** The cells that lack a digit, or their given. Those that `isPlayed` denies must stay empty. */
export function unfilled(
  givens: Values,
  values: Values,
  isPlayed: (cell: number) => boolean = () => true,
): Clash[] {
  const cells = [...givens.keys()]
  const lacks = (cell: number) => (givens[cell] ? values[cell] !== givens[cell] : !values[cell])
  return [
    {
      text: 'Not every cell has its digit',
      cells: cells.filter((cell) => isPlayed(cell) && lacks(cell)),
    },
    {
      text: 'A cell in no region has a digit',
      cells: cells.filter((cell) => !isPlayed(cell) && values[cell]),
    },
  ].filter(({ cells }) => cells.length > 0)
}

export function digitsText(size: number, digits: readonly number[]): string {
  const cellText = (cell: number) => String(digits[cell] || '.').padStart(String(size).length)
  return rowsOf(size)
    .map((row) => row.cells.map(cellText).join(' '))
    .join('\n')
}
