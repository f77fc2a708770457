import { cellAt, columnOf, rowOf, type Grid } from '@shared/base/grid'
import { filled } from '@shared/base/lists'
import type { Solution } from '@shared/board/values'

/** A puzzle as an answer set program, with one answer set for each solution. */
export interface AspEncoding {
  program: string
  /** Takes the atoms that the program shows. */
  decode(atoms: string[]): Solution
}

/** A cell as `(X,Y)`: its column and row, both from 1. */
export const cellTerm = (grid: Grid, cell: number): string =>
  `(${columnOf(grid, cell) + 1},${rowOf(grid, cell) + 1})`

/** A term that stands for each of several, so that one line states a fact about them all. */
export const pool = (terms: readonly (string | number)[]): string =>
  terms.length === 1 ? String(terms[0]) : `(${terms.join('; ')})`

export const cellPool = (grid: Grid, cells: readonly number[]): string =>
  pool(cells.map((cell) => cellTerm(grid, cell)))

/** Reads `name((X,Y))` or `name((X,Y),value)`. */
export function readAtom(grid: Grid, atom: string): { cell: number; value: string } {
  const [, x, y, value] = /\(\((\d+),(\d+)\),?(\w*)\)$/.exec(atom) ?? []
  const cell = cellAt(grid, Number(y) - 1, Number(x) - 1)
  if (cell === null) throw new Error(`clingo gave ${atom}, which names no cell`)
  return { cell, value }
}

/** Reads an atom with a number for each cell. */
export function readValues(grid: Grid, atoms: string[]): number[] {
  const values = filled(grid.width * grid.height, 0)
  for (const { cell, value } of atoms.map((atom) => readAtom(grid, atom)))
    values[cell] = Number(value)
  return values
}

/** Joins paragraphs, each given as text or as lines, and leaves out the empty ones. */
export const programOf = (...paragraphs: (string | readonly string[])[]): string =>
  paragraphs
    .map((lines) => [lines].flat().join('\n').trim())
    .filter(Boolean)
    .join('\n\n') + '\n'
