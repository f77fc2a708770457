import { oklabOf } from '@shared/base/colour'
import { neighbourTable } from '@shared/base/grid'
import { coloursOf, NO_COLOURS } from '@shared/board/design'
import { hueOf } from '@shared/board/regions'
import type { Finding } from '@shared/board/values'
import { colourDifference, type Paint } from './region-colours'

/** The Oklab distance under which only a wall tells two regions apart. */
export const TOO_ALIKE = 0.05

/** Oklab spreads out the colours darker than this far more than a screen or a press does. */
const NEAR_BLACK = 0.3

function areAlike(first: string, second: string): boolean {
  const [p, q] = [oklabOf(first), oklabOf(second)]
  const areDark = Math.max(p.l, q.l) < NEAR_BLACK
  return (areDark ? Math.hypot(p.a - q.a, p.b - q.b) : colourDifference(first, second)) < TOO_ALIKE
}

/** Each pair of regions that share a side, once. */
export function touchingRegions({ grid, regions }: Paint): [number, number][] {
  const pairs = new Map<string, [number, number]>()
  neighbourTable(grid).forEach((neighbours, cell) => {
    for (const next of neighbours) {
      const [a, b] = [regions[cell], regions[next]]
      if (a !== null && b !== null && a < b) pairs.set(`${a} ${b}`, [a, b])
    }
  })
  return [...pairs.values()]
}

/** Only chosen colours can clash, since any other region moves clear of its neighbours. */
export function alikeColours(paint: Paint): Finding[] {
  const colours = coloursOf(paint)
  if (colours === NO_COLOURS) return []
  return touchingRegions(paint).flatMap(([a, b]) => {
    const [first, second] = [colours[a], colours[b]]
    if (!first || !second || !areAlike(first, second)) return []
    return {
      text: `The ${hueOf(paint, a).name} and ${hueOf(paint, b).name} regions touch, and their colours are hard to tell apart`,
      cells: paint.regions.flatMap((region, cell) => (region === a || region === b ? cell : [])),
    }
  })
}
