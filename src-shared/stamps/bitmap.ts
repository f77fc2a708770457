import { cellAt, cellsOf, columnOf, rowOf, type Grid } from '@shared/base/grid'
import { range } from '@shared/base/lists'

/** Some cells of a small grid. */
export interface Bitmap extends Grid {
  cells: readonly number[]
}

/** From rows of `#` and `.`, with spaces between them. */
export function bitmapOf(text: string): Bitmap {
  const rows = text.trim().split(/\s+/)
  const marks = rows.join('')
  const cells = range(marks.length).filter((cell) => marks[cell] === '#')
  return { width: rows[0].length, height: rows.length, cells }
}

export function enlarged(bitmap: Bitmap, times: number): Bitmap {
  const grid = { width: bitmap.width * times, height: bitmap.height * times }
  const inked = new Set(bitmap.cells)
  const source = (cell: number) =>
    Math.floor(rowOf(grid, cell) / times) * bitmap.width + Math.floor(columnOf(grid, cell) / times)
  return { ...grid, cells: cellsOf(grid).filter((cell) => inked.has(source(cell))) }
}

/** The board's cells under a bitmap whose top left corner is given. */
export const cellsUnder = (grid: Grid, bitmap: Bitmap, top: number, left: number): number[] =>
  bitmap.cells.flatMap(
    (cell) => cellAt(grid, top + rowOf(bitmap, cell), left + columnOf(bitmap, cell)) ?? [],
  )
