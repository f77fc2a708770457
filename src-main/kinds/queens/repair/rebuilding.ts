import type { Queens } from '@shared/kinds/queens/schema'
import { keptCells } from '@main/families/regions/painting'
import { filledIn, withOffcuts } from '@main/families/regions/repainting'
import type { Attempt, RepairContext } from '@main/interfaces/repairer'
import { Growth } from '../generate/growth'
import { fillHoles } from '../generate/holes'
import { settle } from '../logic/ladder'
import { REGION, unitAt } from '../logic/layout'

const TRIES_PER_HOLE = 3

/** Unpaints the cells that hold logic up, starting in the regions that are nearest to settled. */
function thin(growth: Growth, original: Queens): boolean {
  const { painting, plan, random, budget } = growth
  const position = growth.opening()
  const isFixed = (cell: number) => plan.fixed.has(cell)
  const stuck = new Set<number>()
  const promise = (cell: number) =>
    position.count(unitAt(REGION, position.layout.regionOf[cell])) ** -3 *
    (painting.regionsBeside(cell).length > 0 ? 4 : 1) *
    (original.regions[cell] === painting.regions[cell] ? 1 : 1000)
  while (!settle(position, plan.ceiling, budget)) {
    budget.spend(painting.regions.length / 8)
    const open = position.allOpenCells().filter((cell) => !isFixed(cell) && !stuck.has(cell))
    if (open.length === 0 || position.isBroken) return false
    const cell = random.weighted(open, promise)
    const cells = withOffcuts(painting, [cell], isFixed)
    if (!cells) stuck.add(cell)
    painting.paint((cells ?? []).map((own) => [own, null]))
    position.apply({ empty: cells ?? [] })
  }
  return true
}

/** Gives each hole back to the region that had it, wherever logic still gets through. */
function restore(growth: Growth, { regions }: Queens): void {
  const refused = new Set<number>()
  for (;;) {
    const ready = growth
      .holes()
      .filter(
        (hole) =>
          !refused.has(hole) &&
          regions[hole] !== null &&
          growth.painting.contact(hole, regions[hole]) > 0,
      )
    if (ready.length === 0) return
    for (const hole of growth.random.shuffled(ready))
      if (!growth.tryStroke([hole, regions[hole]])) refused.add(hole)
  }
}

/** For a board with too many solutions to pick off: logic, and not a count, steers the repainting. */
export function rebuildQueens(
  { puzzle, answer }: Attempt<Queens>,
  original: Queens,
  context: RepairContext,
): Queens | null {
  const { locked, random, budget } = context
  const fixed = new Set([...answer, ...locked, ...keptCells(puzzle)])
  const plan = { fixed, leastArea: 1, mostArea: Infinity, ceiling: 'hard' } as const
  const growth = new Growth(puzzle, plan, random, budget)
  if (!thin(growth, original)) return null
  restore(growth, original)
  fillHoles(growth, TRIES_PER_HOLE * growth.holes().length)
  return filledIn(growth.painting.puzzle, puzzle.size, context)?.puzzle ?? null
}
