import { sum } from '@shared/base/lists'
import type { Puzzle } from '@shared/kinds'
import type { Order } from '@shared/puzzles/order'
import { gridOf } from '@shared/puzzles/puzzle'
import type { Attempt } from '@main/interfaces/repairer'
import { kindOf } from '@main/kinds'
import { ceilingOf, missOf, pathMiss, pathOf } from '@main/solving/order'
import { roughnessOf } from './roughness'
import type { Proposal, Session } from './session'

/** What a search for an order may spend on a board that the setter drew. */
export const ORDER_WORK = 25_000_000
/** Edits tried for each cell with no new best, before the walk is given up. */
const PATIENCE = 6
/** A step that is worse by this much is taken about one time in three. */
const TEMPERATURE = 0.03
/** A path with more hard steps has more chances to hold the one that is wanted. */
const HARD_WORK_WEIGHT = 0.15
const ROUGHNESS_WEIGHT = 0.02
const COST_WEIGHT = 0.01

export const meets = ({ budget }: Session, puzzle: Puzzle, order: Order): boolean =>
  missOf(kindOf(puzzle).reason(puzzle), order, budget) === 0

/** How far the puzzle is from the order, and a finer measure by which to compare near misses. */
function measured({ repairer, budget }: Session, puzzle: Puzzle, cost: number, order: Order) {
  const reasoner = kindOf(puzzle).reason(puzzle)
  const path = pathOf(reasoner, budget, ceilingOf(order))
  const hardSteps = reasoner.ladder
    .filter(({ name, difficulty }) => difficulty !== 'easy' && !order.forbid?.includes(name))
    .map(({ name }) => path.uses.get(name) ?? 0)
  const steps = sum([...path.uses.values()])
  const miss = pathMiss(path, order)
  const distance =
    miss -
    HARD_WORK_WEIGHT * Math.log(steps / 10 + sum(hardSteps) + 1) +
    ROUGHNESS_WEIGHT * roughnessOf(gridOf(puzzle), repairer.regions?.(puzzle) ?? []) +
    COST_WEIGHT * cost
  return { miss, distance }
}

/**
 * Anneals a unique puzzle towards an order, by edits that keep its answer and that `allows` passes.
 * Null if it stops getting nearer.
 */
export function editedToOrder(
  session: Session,
  start: Attempt<Puzzle>,
  order: Order,
  allows: (puzzle: Puzzle, cost: number) => boolean,
): Proposal | null {
  const { repairer, random, budget, cells, locked } = session
  const { answer } = start
  const startCost = session.costOf(start.puzzle)
  let current = { puzzle: start.puzzle, ...measured(session, start.puzzle, 0, order) }
  let least = current.distance
  for (let idle = 0; current.miss > 0 && idle < PATIENCE * cells.length; idle++) {
    budget.spend(10 + cells.length / 4)
    const edits = repairer.editsAt({ puzzle: current.puzzle, answer }, random.pick(cells), locked)
    if (edits.length === 0) continue
    const puzzle = random.pick(edits)
    const cost = session.costOf(puzzle)
    // The search refutes an ambiguous board far sooner than logic stalls on it.
    if (cost === Infinity || !allows(puzzle, cost) || !session.soleSolution(puzzle)) continue
    const next = { puzzle, ...measured(session, puzzle, cost - startCost, order) }
    const limit = current.distance - TEMPERATURE * Math.log(random.next())
    if (next.miss === 0 || next.distance < limit) current = next
    if (current.distance < least - TEMPERATURE) [least, idle] = [current.distance, 0]
  }
  return current.miss === 0 ? session.accept(current.puzzle) : null
}
