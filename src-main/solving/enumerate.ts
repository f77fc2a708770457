import type { Budget } from './budget'
import { cutOf } from './connectivity'
import { negated, type Assignment, type Literal, type Model, type Visit } from './model'

/** A solver that takes more clauses between searches. */
export interface IncrementalSolver {
  solve(budget: Budget): boolean
  isTrue: Assignment
  addClause(literals: readonly Literal[]): void
}

/** Finds a solution, forbids it, and asks again. */
export function enumerate(
  model: Model,
  solver: IncrementalSolver,
  budget: Budget,
  visit: Visit,
): void {
  while (solver.solve(budget)) {
    const cut = cutOf(model, solver.isTrue)
    if (cut) {
      solver.addClause(cut)
      continue
    }
    const solution = model.decode(solver.isTrue)
    if (!visit(solution)) return
    solver.addClause(negated(model.identify(solution)))
  }
}
