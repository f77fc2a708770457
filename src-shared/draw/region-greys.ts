import { neighbourTable, type Grid } from '@shared/base/grid'
import { cheapest, range } from '@shared/base/lists'
import { coloursOf, keptOf } from '@shared/board/design'
import { regionCells, type Regions } from '@shared/board/regions'
import { greyAt, lightnessOf } from './inks'
import type { Tinting } from './region-colours'

/** How much ink a region takes. A pencil still shows on the most. */
const PLAIN = [0, 0.1, 0.2, 0.3]
const BACKGROUND = [0, 0.06]
const PICTURE = 0.42
const STEP = 0.04

/**
 * The regions of a picture, which are those that are kept or have a chosen colour, stand out dark
 * from the rest. On a board with no picture, neighbours differ as far as a few greys allow.
 */
export function regionGreys(grid: Grid, regions: Regions, tinting: Tinting): Map<number, string> {
  const cells = regionCells(regions)
  const chosen = coloursOf(tinting)
  const kept = keptOf(tinting)
  const all = [...cells.keys()]
  const picture = all.filter((region) => chosen[region] || kept.includes(region))
  const depthOf = (region: number) => 1 - lightnessOf(chosen[region] ?? '#000000')
  const deepest = Math.max(0.01, ...picture.map(depthOf))
  const inks = new Map<number, number>()
  const levels = picture.length > 0 ? BACKGROUND : PLAIN
  const neighbours = neighbourTable(grid)
  const besideOf = (region: number) => (cells.get(region) ?? []).flatMap((cell) => neighbours[cell])
  // Greys have less range than colours, so near shades are moved apart.
  for (const region of picture.toSorted((a, b) => depthOf(b) - depthOf(a))) {
    const taken = besideOf(region).flatMap((cell) => inks.get(regions[cell] ?? -1) ?? [])
    const own = (PICTURE * depthOf(region)) / deepest
    const near = [0, -1, 1, -2, 2, -3, 3, 4, 5]
      .map((steps) => own + 1.01 * STEP * steps)
      .filter((ink) => ink >= 0)
    inks.set(
      region,
      near.find((ink) => taken.every((other) => Math.abs(other - ink) >= STEP)) ?? own,
    )
  }
  all.forEach((region, turn) => {
    if (inks.has(region)) return
    const beside = besideOf(region)
    const inTurn = range(levels.length, turn).map((i) => levels[i % levels.length])
    const clashes = (level: number) =>
      beside.filter((cell) => inks.get(regions[cell] ?? -1) === level).length
    inks.set(region, cheapest(inTurn, clashes) ?? 0)
  })
  return new Map(
    [...inks].map(([region, ink]) => [region, greyAt(1 - ink * (tinting.pale ? 0.6 : 1))]),
  )
}
