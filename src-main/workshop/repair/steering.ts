import { sum } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import type { Puzzle } from '@shared/kinds'
import { demandsText, hasDemands, type Demands } from '@shared/puzzles/demands'
import { hasPathMarks } from '@shared/puzzles/puzzle'
import type { Attempt } from '@main/interfaces/repairer'
import { kindOf } from '@main/kinds'
import { annealed } from '@main/solving/annealing'
import { ceilingOf, missOf, pathMiss, pathOf } from '@main/solving/demands'
import { STEERING } from './limits'
import { pruned } from './narrowing'
import { marksMiss } from './path-marks'
import type { Proposal, Session } from './session'
import { roughnessOf } from './taste'

/** A path with more hard steps has more chances to hold the one that is wanted. */
const HARD_WORK_WEIGHT = 0.15
const ROUGHNESS_WEIGHT = 0.02
const COST_WEIGHT = 0.01
/** Of the edits, those that are made where the path strays from the setter's marks. */
const AIMED_SHARE = 0.5

export const reasonerFor = (unique: Puzzle) => kindOf(unique).reason(unique, { isUnique: true })

/** Whether more is asked of the solve path than a difficulty, by demands or by marks on the board. */
export const isOrdered = (puzzle: Puzzle, demands: Demands): boolean =>
  hasDemands(demands) || hasPathMarks(puzzle)

/** What is asked, to follow "a puzzle that". */
export const orderText = (puzzle: Puzzle, demands: Demands): string =>
  listed(
    [demandsText(demands), hasPathMarks(puzzle) ? 'obeys the Start here marks' : ''].filter(
      Boolean,
    ),
  )

export const meets = ({ budget }: Session, puzzle: Puzzle, demands: Demands): boolean =>
  missOf(reasonerFor(puzzle), demands, budget) === 0 && marksMiss(puzzle, budget).miss === 0

/** How far the puzzle is from the demands, and a finer measure by which to compare near misses. */
function measured({ budget }: Session, puzzle: Puzzle, cost: number, demands: Demands) {
  const reasoner = reasonerFor(puzzle)
  const path = pathOf(reasoner, budget, ceilingOf(demands))
  const hardSteps = reasoner.ladder
    .filter(({ name, difficulty }) => difficulty !== 'easy' && !demands.forbid?.includes(name))
    .map(({ name }) => path.uses.get(name) ?? 0)
  const steps = sum([...path.uses.values()])
  const { miss: stray, blamed } = marksMiss(puzzle, budget)
  const miss = pathMiss(path, demands) + stray
  const distance =
    miss -
    HARD_WORK_WEIGHT * Math.log(steps / 10 + sum(hardSteps) + 1) +
    ROUGHNESS_WEIGHT * roughnessOf(puzzle) +
    COST_WEIGHT * cost
  return { puzzle, miss, blamed, cost: distance }
}

/**
 * Anneals a unique puzzle towards demands, by edits that keep its answer and that `allows` passes.
 * Null if it stops getting nearer.
 */
export function editedToMeet(
  session: Session,
  start: Attempt<Puzzle>,
  demands: Demands,
  allows: (puzzle: Puzzle, cost: number) => boolean,
): Proposal | null {
  const { repairer, random, budget, cells, locked } = session
  const { answer } = start
  const startCost = session.costOf(start.puzzle)
  const last = annealed(measured(session, start.puzzle, 0, demands), random, {
    temperature: STEERING.temperature,
    margin: STEERING.temperature,
    patience: STEERING.patience * cells.length,
    isDone: ({ miss }) => miss === 0,
    next(current) {
      budget.spend(10 + cells.length / 4)
      const isAimed = current.blamed.length > 0 && random.chance(AIMED_SHARE)
      const cell = random.pick(isAimed ? current.blamed : cells)
      const edits = repairer.editsAt({ puzzle: current.puzzle, answer }, cell, locked)
      if (edits.length === 0) return null
      const puzzle = random.pick(edits)
      const cost = session.costOf(puzzle)
      // The search refutes an ambiguous board far sooner than logic stalls on it.
      if (cost === Infinity || !allows(puzzle, cost) || !session.soleSolution(puzzle)) return null
      return measured(session, puzzle, cost - startCost, demands)
    },
  })
  return last.miss === 0 ? session.accept(last.puzzle) : null
}

/** Walks from a board again and again, each time allowing more strokes, and takes back what it can. */
export function* editsThatMeet(
  session: Session,
  start: Proposal,
  demands: Demands,
): Generator<Proposal | null> {
  for (let mostCost = start.cost + STEERING.firstCost; ; mostCost += STEERING.moreCost) {
    const made = editedToMeet(session, start, demands, (_, cost) => cost <= mostCost)
    yield made && pruned(session, made, (puzzle, share) => meets(share, puzzle, demands))
  }
}
