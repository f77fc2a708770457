import { neighbourTable, type Grid } from '@shared/base/grid'
import { sum } from '@shared/base/lists'
import { regionCells, type Regions } from '@shared/board/regions'

const ONE_CELL = 6

/** How untidy regions look: a point for each cell that juts out, and more for a region of one cell. */
export function roughnessOf(grid: Grid, regions: Regions): number {
  const neighbours = neighbourTable(grid)
  const juts = (cell: number) =>
    neighbours[cell].filter((next) => regions[next] === regions[cell]).length === 1
  return sum(
    [...regionCells(regions).values()].map((cells) =>
      // A straight region's two ends are no fault.
      cells.length === 1 ? ONE_CELL : Math.max(0, cells.filter(juts).length - 2),
    ),
  )
}
