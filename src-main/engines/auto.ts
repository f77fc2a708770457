import type { Solution } from '@shared/board/values'
import type { Budget } from '@main/solving/budget'
import { enumerate } from '@main/solving/enumerate'
import { Learner } from '@main/solving/learner/learner'
import { negated, type Visit } from '@main/solving/model'
import type { Encoding } from './encoding'
import type { SearchRequest } from './engine'

/** The share of a fast path's patience that each solution found earns back. */
const REWARD = 0.25

/** Runs the fast path, and hands over to clause learning if that stops making progress. */
export function autoEngine(
  encoding: Encoding,
  { budget, visit }: Pick<SearchRequest, 'budget' | 'visit'>,
): void {
  const found: Solution[] = []
  if (encoding.fastPath) {
    const { search, patience } = encoding.fastPath
    const limits = { work: patience }
    const record: Visit = (solution) => {
      found.push(solution)
      limits.work += patience * REWARD
      return visit(solution)
    }
    const searchToEnd = (share: Budget) => {
      search(share, record)
      return true
    }
    if (budget.attempt(limits, searchToEnd)) return
  }

  const model = encoding.model()
  const learner = new Learner(model, encoding.refuter?.())
  for (const solution of found) learner.addClause(negated(model.identify(solution)))
  enumerate(model, learner, budget, visit)
}
