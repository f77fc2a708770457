import Logic from 'logic-solver'
import { range } from '@shared/base/lists'
import type { Budget } from '@main/solving/budget'
import { toCnf, type Cnf } from '@main/solving/cnf'
import { enumerate, type IncrementalSolver } from '@main/solving/enumerate'
import type { Literal } from '@main/solving/model'
import { presolvedModel, type Engine } from './engine'

class MiniSat implements IncrementalSolver {
  private readonly solver = new Logic.Solver()
  private readonly terms: number[]
  private solution: Logic.Solution | null = null

  constructor({ variables, clauses }: Cnf) {
    this.terms = range(variables + 1).map((variable) => this.solver.getVarNum(`v${variable}`))
    for (const clause of clauses) this.addClause(clause)
  }

  readonly isTrue = (literal: Literal) => this.solution?.evaluate(this.termOf(literal)) ?? false

  addClause(literals: readonly Literal[]): void {
    this.solver.require(Logic.or(literals.map((literal) => this.termOf(literal))))
  }

  solve(budget: Budget): boolean {
    budget.poll()
    this.solution = this.solver.solve()
    return this.solution !== null
  }

  private termOf(literal: Literal): number {
    return Math.sign(literal) * this.terms[Math.abs(literal)]
  }
}

export const satEngine: Engine = (encoding, { budget, visit, presolve }) => {
  const model = presolvedModel(encoding, presolve, budget)
  try {
    Logic.disablingAssertions(() => enumerate(model, new MiniSat(toCnf(model)), budget, visit))
  } catch (error) {
    // MiniSat has a fixed heap, and throws a string when that is full.
    throw typeof error === 'string' ? new Error('logic-solver ran out of memory') : error
  }
}
