import { range } from '@shared/base/lists'
import { plural } from '@shared/base/words'
import type { Fault } from '../format'
import { isBlankMark, isNumber } from './rows'

/** A square of symbols, not yet known to be Queens or Sudoku. */
export interface Square {
  size: number
  cells: string[]
  layout: 'grid' | 'separated line' | 'joined line'
  /** A line for each row, or one for them all. */
  lines: number[]
}

/** Anything smaller has no solution, or is a single cell, and turns up by chance in other text. */
export const SMALLEST_BOARD = 4

export const lineOf = ({ size, lines }: Square, cell: number): number =>
  lines[Math.floor(cell / size)] ?? lines[0]

/** For rows that share a line, or whose lines are not known. */
export function squareOfRows(rows: string[][], line: number): Square | Fault {
  const odd = rows.findIndex((row) => row.length !== rows.length)
  if (odd < 0) return { size: rows.length, cells: rows.flat(), layout: 'grid', lines: [line] }
  const shape = `${plural(rows[odd].length, 'cell')}, but the grid has ${plural(rows.length, 'row')}`
  return { error: `row ${odd + 1} has ${shape}`, line }
}

function countsUp(symbols: string[]): boolean {
  const values = symbols.map((symbol) =>
    isNumber(symbol) ? Number(symbol) : parseInt(symbol, 36) - 9,
  )
  return values[0] <= 1 && values.every((value, i) => value === values[0] + i)
}

/** A table may number its rows and columns, from an empty corner. */
export function withoutCoordinates(square: Square): Square {
  const { size, cells, lines, layout } = square
  if (layout !== 'grid' || size <= SMALLEST_BOARD || !isBlankMark(cells[0])) return square
  const left = range(size - 1, 1).map((row) => cells[row * size])
  if (!countsUp(cells.slice(1, size)) || !countsUp(left)) return square
  const inner = cells.filter((_, cell) => cell >= size && cell % size > 0)
  return { layout, size: size - 1, cells: inner, lines: lines.slice(1 - size) }
}

export type Label = string | number | null

export const countOf = (labels: Label[]): number =>
  new Set(labels).size - (labels.includes(null) ? 1 : 0)

/** Case is ignored, unless the board needs it to have enough regions. */
export function labelsOf({ size, cells }: Square): Label[] {
  const exact = cells.map((cell) => (isBlankMark(cell) ? null : cell))
  return countOf(exact) === size ? exact : exact.map((label) => label && label.toUpperCase())
}

/** True when equal labels lie side by side far more than they do in words or numbers. */
export function formsPatches(size: number, labels: Label[]): boolean {
  const joins = (label: Label, cell: number) =>
    label !== null &&
    ((cell % size > 0 && label === labels[cell - 1]) || label === labels[cell - size])
  const painted = labels.filter((label) => label !== null).length
  return 2 * labels.filter(joins).length >= Math.min(painted, 2 * (painted - size))
}
