import { orbitOf } from '@shared/board/symmetry'
import type { Queens } from '@shared/kinds/queens/schema'
import type { Difficulty } from '@shared/puzzles/logic'
import { withOffcuts } from '@main/families/regions/repainting'
import type { Attempt, RepairContext } from '@main/interfaces/repairer'
import { Growth, loosePlan } from '../generate/growth'
import { fillHoles } from '../generate/holes'
import { settle } from '../logic/ladder'
import { REGION, unitAt } from '../logic/layout'

/** Unpaints the cells that hold logic up, starting in the regions that are nearest to settled. */
function thin(growth: Growth, original: Queens): boolean {
  const { painting, plan, random, budget } = growth
  const position = growth.opening()
  const isFixed = (cell: number) => growth.fixed.has(cell)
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
    const cells = withOffcuts(painting, orbitOf(painting.images, cell), isFixed)
    if (!cells) stuck.add(cell)
    painting.paint((cells ?? []).map((own) => [own, null]))
    position.apply({ empty: cells ?? [] })
  }
  return true
}

/** For a board with too many solutions to pick off: logic, and not a count, steers the repainting. */
export function rebuildQueens(
  { puzzle, answer }: Attempt<Queens>,
  original: Queens,
  { locked, random, budget }: RepairContext,
  difficulty?: Difficulty,
): Attempt<Queens> | null {
  const growth = new Growth(puzzle, loosePlan([...answer, ...locked], difficulty), random, budget)
  if (!thin(growth, original)) return null
  growth.restore(original.regions, (stroke) => growth.tryStroke(stroke))
  const isFull = fillHoles(growth, growth.holes().length) || growth.flood()
  return isFull ? { puzzle: growth.painting.puzzle, answer } : null
}
