import type { Grid } from '@shared/base/grid'
import { filled, range } from '@shared/base/lists'
import { regionLetter, type Regions } from '@shared/board/regions'
import type { Cells, Solution, Values } from '@shared/board/values'

/** For kinds in which each cell of a painted board is shaded or not. A queen counts as shading. */

export const UNSHADED = 0
export const SHADED = 1

export function shadedValues({ regions }: { regions: Regions }, shaded: Solution): number[] {
  const values = filled(regions.length, UNSHADED)
  for (const cell of shaded) values[cell] = SHADED
  return values
}

export const shadedCells = (values: Values): number[] =>
  range(values.length).filter((cell) => values[cell] === SHADED)

export function shadedText(
  grid: Grid,
  regions: Regions,
  shaded: Cells,
  blocked: Cells = [],
): string {
  const cellText = (cell: number) => {
    if (shaded.includes(cell)) return `[${regionLetter(regions, cell)}]`
    return blocked.includes(cell) ? ' # ' : ` ${regionLetter(regions, cell)} `
  }
  return range(grid.height)
    .map((row) =>
      range(grid.width, row * grid.width)
        .map(cellText)
        .join('')
        .trimEnd(),
    )
    .join('\n')
}
