import { neighbourTable, type Grid } from '@shared/base/grid'
import { shadesOf, withoutRepeats } from '@main/families/regions/shades'
import type { Shape } from './shapes'

const STEPS = [0.1, -0.1, 0.2, -0.2, 0.3, -0.3]

/** Each shape's own colour, or a shade of it: a clear one where a neighbour has that, and a slight one where any other does. */
export function shadesFor(grid: Grid, shapes: Shape[]): string[] {
  const painted = new Map<number, string>()
  const colours = shapes.map(({ cells, colour }) => {
    const beside = cells.flatMap((cell) => neighbourTable(grid)[cell].map((n) => painted.get(n)))
    const shades = shadesOf(colour ?? '#ffffff', STEPS)
    const shade = shades.find((each) => !beside.includes(each)) ?? shades[0]
    for (const cell of cells) painted.set(cell, shade)
    return shade
  })
  return withoutRepeats(colours)
}
