import type { ConstraintProto, SatParameters } from 'or-tools-wasm/cp-sat'
import { clamp } from '@shared/base/lists'
import type { Solution } from '@shared/board/values'
import { TIMED_OUT } from '@shared/puzzles/verdict'
import { BudgetSpent, type Budget } from '@main/solving/budget'
import { cutOf } from '@main/solving/connectivity'
import { clauseOf, negated, type Count, type Literal, type Model } from '@main/solving/model'
import { askCpSat } from './cpsat-process'
import { presolvedModel, type Engine } from './engine'

/** CP-SAT cannot be told how many solutions to list, so it lists them for this long at a time. */
const LISTING_MS = 100

/** These models are plain Boolean ones, on which CP-SAT's preparations cost more than they save. */
const SETTINGS: SatParameters = {
  numWorkers: 1,
  linearizationLevel: 0,
  cpModelPresolve: false,
  cpModelProbingLevel: 0,
  symmetryLevel: 0,
  useSatInprocessing: false,
}

/** CP-SAT numbers variables from 0, and writes "not i" as -i-1. */
const referenceTo = (literal: Literal): number => (literal > 0 ? literal - 1 : literal)

const anyOf = (literals: readonly Literal[]): ConstraintProto => ({
  boolOr: { literals: literals.map(referenceTo) },
})

function constraintOf({ literals, min, max }: Count): ConstraintProto {
  const references = { literals: literals.map(referenceTo) }
  if (max === 1 && min <= 1)
    return min === 1 ? { exactlyOne: references } : { atMostOne: references }
  const negatives = literals.filter((literal) => literal < 0).length
  return {
    linear: {
      vars: literals.map((literal) => Math.abs(literal) - 1),
      coeffs: literals.map(Math.sign),
      domain: [min - negatives, max - negatives],
    },
  }
}

/** CP-SAT keeps nothing between searches, so each is given the whole model. */
class Searches {
  private readonly constraints: ConstraintProto[]

  constructor(
    private readonly model: Model,
    private readonly budget: Budget,
  ) {
    this.constraints = [
      ...model.counts.map(constraintOf),
      ...model.implications.map(clauseOf).map(anyOf),
    ]
  }

  forbid(solution: Solution): void {
    this.constraints.push(anyOf(negated(this.model.identify(solution))))
  }

  /** A solution, or null when there is proved to be none. */
  async next(): Promise<Solution | null> {
    for (;;) {
      const { status, info, assignments } = await this.solve(Infinity)
      if (status === 'INFEASIBLE') return null
      if (status === 'UNKNOWN' && this.budget.msLeft < Infinity)
        throw new BudgetSpent(this.budget, TIMED_OUT)
      if (assignments.length === 0) throw new Error(`CP-SAT failed (${info || status})`)
      const [solution] = this.solutionsIn(assignments)
      if (solution) return solution
    }
  }

  /** Some more solutions, which proves nothing about the rest. */
  async several(): Promise<Solution[]> {
    const { assignments } = await this.solve(LISTING_MS, { enumerateAllSolutions: true })
    return this.solutionsIn(assignments)
  }

  private solve(ms: number, parameters: SatParameters = {}) {
    this.budget.poll()
    const maxTimeInSeconds =
      clamp(this.budget.msLeft, 0, Math.min(ms, Number.MAX_SAFE_INTEGER)) / 1000
    return askCpSat({
      variables: this.model.variables,
      constraints: this.constraints,
      parameters: { ...SETTINGS, maxTimeInSeconds, ...parameters },
    })
  }

  /** Assignments that differ only in what `decode` ignores are one solution. */
  private solutionsIn(assignments: number[][]): Solution[] {
    const found = new Map<string, Solution>()
    for (const values of assignments) {
      const isTrue = (literal: Literal) => (values[Math.abs(literal) - 1] === 1) === literal > 0
      const cut = cutOf(this.model, isTrue)
      const solution = this.model.decode(isTrue)
      if (cut) this.constraints.push(anyOf(cut))
      else found.set(String(solution), solution)
    }
    return [...found.values()]
  }
}

export const cpsatEngine: Engine = async (encoding, { budget, visit, presolve }) => {
  const searches = new Searches(presolvedModel(encoding, presolve, budget), budget)
  let found = 0
  const take = (solution: Solution) => {
    found++
    searches.forbid(solution)
    return visit(solution)
  }
  for (let solution; (solution = await searches.next());) {
    if (!take(solution)) return
    if (found > 2 && !(await searches.several()).every(take)) return
  }
}
