import type { Stroke } from '@main/families/regions/painting'
import type { Growth } from './growth'
import { GROWING } from './limits'

const LONGEST_CORRIDOR = 4

/** Brings a region from further off to a hole, along a short random path. */
function tunnel(growth: Growth, hole: number): void {
  const { painting, random } = growth
  const path = [hole]
  for (let left = 1 + random.below(LONGEST_CORRIDOR); left > 0; left--) {
    const onward = painting.neighbours[path[0]].filter(
      (next) => !path.includes(next) && !growth.fixed.has(next),
    )
    if (onward.length > 0) path.unshift(random.pick(onward))
  }
  const takers = growth.takersOf(path[0])
  if (takers.length === 0) return
  const region = random.pick(takers)
  const undo: Stroke[] = []
  const isDug = path.every((cell) => {
    if (painting.regions[cell] === region) return true
    const step = growth.mayTake(region, cell) && growth.paint([cell, region])
    undo.unshift(...(step || []))
    return step
  })
  if (!isDug || !growth.isSolvable()) painting.paint(undo)
}

/** With more holes than this, starting again is quicker than repairing. */
export const isNearlyFull = (growth: Growth): boolean =>
  growth.holes().length / growth.painting.images.length <= 2 + growth.painting.grid.width / 3

/** Works in the cells that no neighbour could take, as patiently as for so many rows. True if none is left. */
export function fillHoles(growth: Growth, rows = growth.painting.grid.height): boolean {
  const { painting, random, budget } = growth
  for (let tries = GROWING.holeTries * rows; tries > 0; tries--) {
    budget.spend(painting.regions.length / 32)
    const holes = growth.holes()
    if (holes.length === 0) return true
    const hole = random.weighted(holes, (cell) => 0.1 + growth.takersOf(cell).length)
    const takers = random.shuffled(growth.takersOf(hole))
    if (!takers.some((region) => growth.tryStroke([hole, region]))) tunnel(growth, hole)
  }
  return growth.holes().length === 0
}
