import type { Solution } from '@shared/board/values'
import type { Budget } from '@main/solving/budget'
import { enumerate } from '@main/solving/enumerate'
import { Learner } from '@main/solving/learner/learner'
import { negated, type Visit } from '@main/solving/model'
import type { Encoding } from './encoding'
import type { SearchRequest } from './engine'

/** The share of a fast path's patience that each solution found earns back. */
const REWARD = 0.25
/** Once its solutions come to this many numbers it needs no help, and they are no longer kept. */
const MOST_KEPT = 4e6

/** Clause learning, which can be run a turn at a time. It leaves out the solutions that are known. */
function learning(encoding: Encoding, known: readonly Solution[], visit: Visit, setUp: Budget) {
  const model = encoding.model(setUp)
  const learner = new Learner(model, encoding.refuter?.(), setUp)
  let barred = 0
  return (budget: Budget) => {
    for (; barred < known.length; barred++)
      learner.addClause(negated(model.identify(known[barred])))
    enumerate(model, learner, budget, visit)
    return true
  }
}

/** Runs the fast path. If that stops making progress, clause learning takes turns with it, or takes over. */
export function autoEngine(
  encoding: Encoding,
  { budget, visit }: Pick<SearchRequest, 'budget' | 'visit'>,
): void {
  if (!encoding.fastPath) return void learning(encoding, [], visit, budget)(budget)
  const { search, patience, lead } = encoding.fastPath
  const found: Solution[] = []
  const learned = new Set<string>()
  let turnAt = patience
  let learn: ReturnType<typeof learning> | undefined
  let fast: Budget

  function visitFast(solution: Solution): boolean {
    turnAt += patience * REWARD
    if (learned.size > 0 && learned.has(String(solution))) return true
    if (found.length * solution.length < MOST_KEPT) found.push(solution)
    else turnAt = Infinity
    return visit(solution)
  }

  const visitLearned: Visit = (solution) => learned.add(String(solution)) && visit(solution)

  /** Called from inside the fast path, which stops if this says that the search is over. */
  function isSettledByLearning(): boolean {
    if (fast.spent <= turnAt) return false
    turnAt = fast.spent + patience
    learn ??= budget.attempt({}, (setUp) => learning(encoding, found, visitLearned, setUp))
    if (!learn) {
      // The model is too large, so the fast path goes on alone.
      turnAt = Infinity
      return false
    }
    return lead ? (budget.attempt({ work: patience / lead }, learn) ?? false) : learn(budget)
  }

  budget.attempt({ isCancelled: isSettledByLearning }, (share) => search((fast = share), visitFast))
}
