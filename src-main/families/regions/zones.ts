import { piecesOf, type Grid } from '@shared/base/grid'
import { cheapest, groupBy, range, sum } from '@shared/base/lists'
import { regionCells, type Regions } from '@shared/board/regions'
import type { Zones } from '@main/interfaces/repairer'

export const piecesOfZones = (grid: Grid, { of }: Zones): number[][] =>
  [...groupBy(range(of.length), (cell) => of[cell]).values()].flatMap((cells) =>
    piecesOf(grid, cells),
  )

/** The zone that each region shows. Small pieces weigh more, so that an eye swells and is not lost. */
export function zonesShown(grid: Grid, zones: Zones, regions: Regions): Map<number, number> {
  const weights: number[] = []
  for (const piece of piecesOfZones(grid, zones))
    for (const cell of piece) weights[cell] = piece.length ** -0.5
  return new Map(
    [...regionCells(regions)].map(([region, cells]) => {
      const parts = groupBy(cells, (cell) => zones.of[cell])
      const [zone] = cheapest(parts, ([, part]) => -sum(part.map((cell) => weights[cell]))) ?? [0]
      return [region, zone]
    }),
  )
}

/** How many cells are outside the zone that most of their region is in. */
export const straysOf = ({ of }: Zones, regions: Regions): number =>
  sum(
    [...regionCells(regions).values()].map(
      (cells) =>
        cells.length -
        Math.max(...[...groupBy(cells, (cell) => of[cell]).values()].map(({ length }) => length)),
    ),
  )
