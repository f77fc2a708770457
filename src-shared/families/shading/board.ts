import type { Grid } from '@shared/base/grid'
import { filled, range } from '@shared/base/lists'
import { capitalized, plural } from '@shared/base/words'
import { regionLetter, type Regions } from '@shared/board/regions'
import type { Unit } from '@shared/board/units'
import type { Cells, Clash, Solution, Values } from '@shared/board/values'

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

/** The units that have too few shaded cells. */
export const shortUnits = (
  units: readonly Unit[],
  values: Values,
  needed: number,
  noun = 'shaded cell',
): Clash[] =>
  units.flatMap(({ name, cells: unit }) => {
    const cells = unit.filter((cell) => values[cell] === SHADED)
    if (cells.length >= needed) return []
    const held = cells.length > 0 ? `only ${plural(cells.length, noun)}` : `no ${noun}`
    return { text: `${capitalized(name)} has ${held}`, cells, unit }
  })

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
