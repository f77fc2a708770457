import type { Stroke } from '@main/families/regions/painting'
import { settle } from '../logic/ladder'
import type { Growth } from './growth'

const LONGEST_CORRIDOR = 4
const TRADES_CONSIDERED = 16

/** Paints a hole and unpaints a cell of the tangle that results, which may be easier to place. */
function trade(growth: Growth, hole: number, region: number): void {
  const { painting, plan, random, budget } = growth
  const undo = painting.paint([[hole, region]])
  const stalled = growth.opening()
  settle(stalled, plan.ceiling, budget)
  const tangle = stalled
    .allOpenCells()
    .filter((cell) => cell !== hole && growth.takersOf(cell).length > 0)
  const freeing = random
    .shuffled(tangle)
    .slice(0, TRADES_CONSIDERED)
    .find((cell) => {
      const trial = stalled.copy()
      trial.remove(cell)
      return settle(trial, plan.ceiling, budget) && growth.canSpare(cell)
    })
  painting.paint(freeing === undefined ? undo : [[freeing, null]])
}

/** Brings a region from further off to a hole, along a short random path. */
function tunnel(growth: Growth, hole: number): void {
  const { painting, plan, random } = growth
  const path = [hole]
  for (let left = 1 + random.below(LONGEST_CORRIDOR); left > 0; left--) {
    const onward = painting.neighbours[path[0]].filter(
      (next) => !path.includes(next) && !plan.fixed.has(next),
    )
    if (onward.length > 0) path.unshift(random.pick(onward))
  }
  const takers = growth.takersOf(path[0])
  if (takers.length === 0) return
  const region = random.pick(takers)
  const undo: Stroke[] = []
  const isDug = path.every((cell) => {
    if (painting.regions[cell] === region) return true
    if (!growth.mayTake(region, cell) || !growth.canSpare(cell)) return false
    undo.unshift(...painting.paint([[cell, region]]))
    return true
  })
  if (!isDug || !growth.isSolvable()) painting.paint(undo)
}

/** With more holes than this, starting again is quicker than repairing. */
export const isNearlyFull = (growth: Growth): boolean =>
  growth.holes().length <= 2 + growth.painting.grid.width / 3

/** Works the cells that no neighbour could take into the board. True if none is left. */
export function fillHoles(growth: Growth, tries: number): boolean {
  const { painting, random, budget } = growth
  for (; tries > 0; tries--) {
    budget.spend(painting.regions.length / 32)
    const holes = growth.holes()
    if (holes.length === 0) return true
    const hole = random.weighted(holes, (cell) => 0.1 + growth.takersOf(cell).length)
    const takers = random.shuffled(growth.takersOf(hole))
    if (takers.some((region) => growth.tryStroke([hole, region]))) continue
    if (takers.length > 0 && random.chance(0.5)) trade(growth, hole, takers[0])
    else tunnel(growth, hole)
  }
  return growth.holes().length === 0
}
