import { cellsOf, columnOf, rowOf, type Grid } from '@shared/base/grid'
import { groupBy, range } from '@shared/base/lists'
import { CLEAR, type Artwork } from './artwork'
import type { Bitmap } from './bitmap'

export const silhouetteOf = ({ width, height, pixels }: Artwork): Bitmap => ({
  width,
  height,
  cells: range(pixels.length).filter((at) => pixels[at] !== CLEAR),
})

/** The least share of a cell that a shape must cover, from a true outline to a plump one. */
const COVERS = [0.42, 0.3, 0.2, 0.05]

/**
 * Sets of holes that give a board a shape's outline, the truest first. The shape is stretched, so
 * that no row or column is empty.
 */
export function outlinesOf(shape: Bitmap, grid: Grid): number[][] {
  // In whole numbers, so that a symmetric shape gives a symmetric board.
  const overlap = (pixel: number, pixels: number, cell: number, cells: number) =>
    Math.max(
      0,
      Math.min((pixel + 1) * cells, (cell + 1) * pixels) - Math.max(pixel * cells, cell * pixels),
    )
  const cover = cellsOf(grid).map((cell) =>
    shape.cells.reduce(
      (total, at) =>
        total +
        overlap(rowOf(shape, at), shape.height, rowOf(grid, cell), grid.height) *
          overlap(columnOf(shape, at), shape.width, columnOf(grid, cell), grid.width),
      0,
    ),
  )
  const fullest = [rowOf, columnOf]
    .flatMap((lineOf) => [...groupBy(cellsOf(grid), (cell) => lineOf(grid, cell)).values()])
    .flatMap((line) => {
      const most = Math.max(1, ...line.map((cell) => cover[cell]))
      return line.filter((cell) => cover[cell] === most)
    })
  return COVERS.map((least) =>
    cellsOf(grid).filter(
      (cell) => cover[cell] < least * shape.width * shape.height && !fullest.includes(cell),
    ),
  ).filter(({ length }) => length > 0)
}
