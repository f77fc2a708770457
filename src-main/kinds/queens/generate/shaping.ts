import { regionCells } from '@shared/board/regions'
import type { Queens } from '@shared/kinds/queens/schema'
import type { GenerateRequest } from '@shared/puzzles/generation'
import type { Growth } from './growth'

export function leastAreaFor(request: Pick<GenerateRequest, 'difficulty' | 'oneCellRegions'>) {
  return (request.oneCellRegions ?? request.difficulty === 'easy') ? 1 : 2
}

/** Under half of a small board, and a few times the average on a large one. */
export const mostAreaFor = (size: number): number =>
  Math.floor(Math.min(0.45 * size, 2 + size / 16) * size)

/** No region is too small or too large, and at most a third of them are crumbs. */
export function isWellShaped({ size, regions }: Queens, leastArea: number): boolean {
  const areas = [...regionCells(regions).values()].map((cells) => cells.length)
  const crumb = size < 6 ? 1 : size < 10 ? 2 : 3
  return (
    areas.every((area) => area >= leastArea && area <= mostAreaFor(size)) &&
    areas.filter((area) => area <= crumb).length <= size / 3
  )
}

/** Lets the small regions take cells from larger neighbours, where logic still gets through. */
export function balance(growth: Growth): void {
  let tries = Math.ceil(growth.painting.regions.length / 3)
  const { painting, random, budget } = growth
  const { regions } = painting
  const refusals = new Map(
    [...regionCells(regions).keys()].map((region) => [region, new Set<number>()]),
  )
  while (tries > 0 && refusals.size > 0) {
    budget.spend(regions.length / 32)
    const [region, refused] = random.weighted(
      [...refusals],
      ([other]) => painting.area(other) ** -2,
    )
    const large = 1.5 * painting.area(region) + 1
    const wanted = growth
      .cellsBeside(region)
      .filter(
        (cell) =>
          painting.area(regions[cell]) > large &&
          !refused.has(cell) &&
          growth.mayTake(region, cell),
      )
    if (wanted.length === 0) {
      refusals.delete(region)
      continue
    }
    const cell = random.weighted(wanted, (next) => 4 ** painting.smoothing(next, region))
    refused.add(cell)
    if (!painting.canSpare(cell, growth.plan.leastArea)) continue
    growth.tryStroke([cell, region])
    tries--
  }
}
