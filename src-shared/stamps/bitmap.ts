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

/** Twice the size, with its stairs made finer and its corners rounded. */
export function doubledSmoothly(bitmap: Bitmap): Bitmap {
  const grid = { width: bitmap.width * 2, height: bitmap.height * 2 }
  const cells = cellsOf(grid).filter((cell) => {
    const [row, column] = [rowOf(grid, cell), columnOf(grid, cell)]
    // Steps are towards the corner of the old cell in which this one lies.
    const isInked = (rows: number, columns: number) => {
      const y = (row >> 1) + (row % 2 ? rows : -rows)
      const x = (column >> 1) + (column % 2 ? columns : -columns)
      return bitmap.cells.includes(cellAt(bitmap, y, x) ?? -1)
    }
    const near = isInked(1, 0)
    const isOnSlope = near === isInked(0, 1) && near !== isInked(-1, 0) && near !== isInked(0, -1)
    return isOnSlope ? near : isInked(0, 0)
  })
  return { ...grid, cells }
}

/** The board's cells under a bitmap whose top left corner is given. */
export const cellsUnder = (grid: Grid, bitmap: Bitmap, top: number, left: number): number[] =>
  bitmap.cells.flatMap(
    (cell) => cellAt(grid, top + rowOf(bitmap, cell), left + columnOf(bitmap, cell)) ?? [],
  )
