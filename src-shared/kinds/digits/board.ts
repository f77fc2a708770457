import { moveValues, type CellMap } from '../../cell-map'
import { groupBy } from '../../lists'
import { rowsOf, type Unit } from '../../units'
import { capitalized } from '../../words'
import { lengthFault } from '../fields'
import type { Finding, Values } from '../kind'
import { cageName, meetsTarget, type Operator } from './cages'

export interface Clue {
  cells: readonly number[]
  op: Operator
  target: number
  /** True in a killer Sudoku, where no digit repeats in a cage. */
  distinct: boolean
}

/** KenKen and Sudoku in the terms that they share. Whatever is not drawn yet is left out. */
export interface DigitBoard {
  size: number
  /** A digit or 0 for each cell. */
  givens: readonly number[]
  /** No digit comes twice in a unit. One of `size` cells therefore holds them all. */
  units: readonly Unit[]
  clues: readonly Clue[]
}

/** The mask of the digits from 1 to `size`. */
export const allDigits = (size: number): number => (2 << size) - 2

export function digitsFault(key: string, digits: readonly number[] | undefined, size: number) {
  const at = digits?.findIndex((digit) => digit > size) ?? -1
  return (
    lengthFault(key, digits, size * size) ||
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

function repeats(name: string, cells: readonly number[], values: Values): Finding[] {
  const entered = cells.filter((cell) => values[cell] > 0)
  return [...groupBy(entered, (cell) => values[cell])]
    .filter(([, alike]) => alike.length > 1)
    .map(([digit, alike]) => ({
      text: `${capitalized(name)} repeats the digit ${digit}`,
      cells: alike,
    }))
}

export function digitClashes({ size, units, clues }: DigitBoard, values: Values): Finding[] {
  const found = units
    .filter(({ cells }) => hasRepeat(cells, values))
    .flatMap(({ name, cells }) => repeats(name, cells, values))
  for (const clue of clues) {
    const { cells, op, target, distinct } = clue
    if (distinct) found.push(...repeats(cageName(size, clue), cells, values))
    const digits = cells.map((cell) => values[cell])
    if (digits.includes(0) || meetsTarget(op, target, digits)) continue
    found.push({ text: `The digits in ${cageName(size, clue)} do not make ${target}`, cells })
  }
  return found
}

export const isFilled = ({ givens }: DigitBoard, values: Values): boolean =>
  givens.every((given, cell) => (given ? values[cell] === given : values[cell] > 0))

export function digitsText(size: number, digits: readonly number[]): string {
  const cellText = (cell: number) => String(digits[cell] || '.').padStart(String(size).length)
  return rowsOf(size)
    .map((row) => row.cells.map(cellText).join(' '))
    .join('\n')
}
