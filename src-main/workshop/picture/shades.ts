import { clampChroma, formatHex, modeOklch, modeRgb, useMode } from 'culori/fn'
import { neighbourTable, type Grid } from '@shared/base/grid'
import type { Shape } from './shapes'

useMode(modeRgb)
const oklch = useMode(modeOklch)

/** Shades darker than this all look black. */
const DARKEST = 0.3
const STEPS = [0.1, -0.1, 0.2, -0.2, 0.3, -0.3]

function shadesOf(colour: string): string[] {
  const base = oklch(colour) ?? { mode: 'oklch', l: 0, c: 0 }
  const others = STEPS.map((step) => Math.max(base.l, DARKEST) + step)
    .filter((l) => l >= DARKEST && l < 0.96)
    .map((l) => formatHex(clampChroma({ ...base, l }, 'oklch')))
  return [colour, ...others]
}

/** Each shape's own colour, or a shade of it where a neighbour already has that. */
export function shadesFor(grid: Grid, shapes: Shape[]): string[] {
  const painted = new Map<number, string>()
  return shapes.map(({ cells, colour }) => {
    const beside = cells.flatMap((cell) => neighbourTable(grid)[cell].map((n) => painted.get(n)))
    const shades = shadesOf(colour ?? '#ffffff')
    const shade = shades.find((each) => !beside.includes(each)) ?? shades[0]
    for (const cell of cells) painted.set(cell, shade)
    return shade
  })
}
