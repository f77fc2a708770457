import type { Puzzle } from '@shared/kinds'
import type { Solution } from '@shared/kinds/kind'
import { solverOf } from '../kinds'
import type { Budget } from '../solving/budget'
import { enumerate } from '../solving/enumerate'
import { Learner } from '../solving/learner/learner'
import { negated, type Visit } from '../solving/model'
import type { SearchRequest } from './engine'

/** The share of a kind's patience that each solution found earns back. */
const REWARD = 0.25

/** Runs the kind's own search, and hands over to clause learning if that stops making progress. */
export function autoEngine(
  puzzle: Puzzle,
  { budget, visit }: Pick<SearchRequest, 'budget' | 'visit'>,
): void {
  const solver = solverOf(puzzle)
  const patience = solver.patience(puzzle)
  const found: Solution[] = []
  const limits = { work: patience }
  const record: Visit = (solution) => {
    found.push(solution)
    limits.work += patience * REWARD
    return visit(solution)
  }
  const searchToEnd = (share: Budget) => {
    solver.search(puzzle, share, record)
    return true
  }
  if (patience > 0 && budget.attempt(limits, searchToEnd)) return

  const model = solver.model(puzzle)
  const learner = new Learner(model, solver.refuter?.(puzzle))
  for (const solution of found) learner.addClause(negated(model.identify(solution)))
  enumerate(model, learner, budget, visit)
}
