import type { AspEncoding } from '../solving/asp'
import type { Budget } from '../solving/budget'
import type { Refuter } from '../solving/learner/learner'
import type { Literal, Model, Visit } from '../solving/model'

/** What a kind gives the engines and the workshop. */
export interface KindSolver<P> {
  /** The fast path: visits every solution once, until told to stop. */
  search(puzzle: P, budget: Budget, visit: Visit): void
  /** The work that `search` may do without finding a solution before clause learning takes over. */
  patience(puzzle: P): number
  model(puzzle: P): Model
  refuter?(puzzle: P): Refuter
  /** The rules stated again, independently of the model, for clingo. */
  asp(puzzle: P): AspEncoding
  /** Literals of the model that hold in every solution, found without search. */
  presolve?(puzzle: P): Literal[]
}
