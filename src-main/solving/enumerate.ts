import type { Budget } from './budget'
import { cutOf } from './connectivity'
import { negated, type Assignment, type Literal, type Model, type Visit } from './model'

/** A solver that takes more clauses between searches. */
export interface IncrementalSolver {
  solve(budget: Budget): boolean
  isTrue: Assignment
  addClause(literals: readonly Literal[]): void
}

const LITERAL_BYTES = 40

/** Finds a solution, forbids it, and asks again. */
export function enumerate(
  model: Model,
  solver: IncrementalSolver,
  budget: Budget,
  visit: Visit,
): void {
  let forbidden = 0
  while (solver.solve(budget)) {
    const cut = cutOf(model, solver.isTrue)
    if (cut) {
      solver.addClause(cut)
      continue
    }
    const solution = model.decode(solver.isTrue)
    if (!visit(solution)) return
    const clause = negated(model.identify(solution))
    solver.addClause(clause)
    budget.checkRoom((forbidden += clause.length) * LITERAL_BYTES)
  }
}
