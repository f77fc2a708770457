import { cellAt, cellsOf, columnOf, rowOf, square, type Grid } from '@shared/base/grid'
import { memoize } from '@shared/base/lists'
import { linesOf } from '@shared/board/units'
import type { Cells } from '@shared/board/values'

/** Where clues lie outside the board. */

export type Step = readonly [down: number, across: number]

/** Each row and column, from either end. */
export const sightlinesOf = memoize((size: number): Cells[] =>
  linesOf(size).flatMap(({ cells }) => [cells, cells.toReversed()]),
)

/** From a cell to the edge of the board. */
export function rayFrom(grid: Grid, start: number, [down, across]: Step): number[] {
  const next = cellAt(grid, rowOf(grid, start) + down, columnOf(grid, start) + across)
  return next === null ? [start] : [start, ...rayFrom(grid, next, [down, across])]
}

const SLANTS: Step[] = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
]

/** Each diagonal, from either end. One of a single cell comes twice. */
export const diagonalsOf = memoize((size: number): Cells[] => {
  const grid = square(size)
  return SLANTS.flatMap(([down, across]) =>
    cellsOf(grid)
      .filter((cell) => rayFrom(grid, cell, [-down, -across]).length === 1)
      .map((cell) => rayFrom(grid, cell, [down, across])),
  )
})

/** The way that a clue looks into the board. One for a corner cell lies above or below. */
export function stepOf(grid: Grid, [first, second]: Cells): Step {
  const [row, column] = [rowOf(grid, first), columnOf(grid, first)]
  if (second === undefined) return [row === 0 ? 1 : -1, column === 0 ? -1 : 1]
  return [rowOf(grid, second) - row, columnOf(grid, second) - column]
}

/** The clue's own row and column, one of which is just off the board. */
export function marginPlace(grid: Grid, cells: Cells): { row: number; column: number } {
  const [down, across] = stepOf(grid, cells)
  return { row: rowOf(grid, cells[0]) - down, column: columnOf(grid, cells[0]) - across }
}

/** "above column 3", say. */
export function marginName(cells: Cells, grid: Grid): string {
  const { row, column } = marginPlace(grid, cells)
  if (row < 0 || row >= grid.height) return `${row < 0 ? 'above' : 'below'} column ${column + 1}`
  return `${column < 0 ? 'left' : 'right'} of row ${row + 1}`
}
