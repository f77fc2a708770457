import { setFlagsFromString } from 'node:v8'
import { CpSat, type ConstraintProto, type SatParameters } from 'or-tools-wasm/cp-sat'
import type { Solution } from '@shared/kinds/kind'
import { filled } from '@shared/lists'
import { TIMED_OUT } from '@shared/verdict'
import { BudgetSpent, type Budget } from '../solving/budget'
import { clauseOf, negated, type Count, type Literal, type Model } from '../solving/model'
import type { Engine } from './engine'
import { presolvedModel } from './presolve'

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
    const { response } = await this.solve(Infinity)
    const status = String(response?.status)
    if (status === 'INFEASIBLE') return null
    if (status === 'OPTIMAL' || status === 'FEASIBLE') return this.decode(response?.solution)
    if (status === 'UNKNOWN' && this.budget.msLeft < Infinity) {
      throw new BudgetSpent(this.budget, TIMED_OUT)
    }
    throw new Error(`CP-SAT failed (${response?.solutionInfo || status})`)
  }

  /** Some more solutions, which proves nothing about the rest. */
  async several(): Promise<Solution[]> {
    // Assignments that differ only in what `decode` ignores are one solution.
    const found = new Map<string, Solution>()
    await this.solve(
      LISTING_MS,
      { enumerateAllSolutions: true },
      {
        onSolution: (response) => {
          const solution = this.decode(response.solution)
          found.set(String(solution), solution)
        },
      },
    )
    return [...found.values()]
  }

  private async solve(
    ms: number,
    parameters: SatParameters = {},
    callbacks?: Parameters<typeof CpSat.solve>[2],
  ) {
    const variables = filled(this.model.variables, { domain: [0, 1] })
    const encoded = await CpSat.createModel({ variables, constraints: this.constraints })
    this.budget.poll()
    const maxTimeInSeconds = Math.max(0, Math.min(ms, this.budget.msLeft)) / 1000
    return CpSat.solve(encoded, { ...SETTINGS, maxTimeInSeconds, ...parameters }, callbacks)
  }

  private decode(values: readonly unknown[] = []): Solution {
    return this.model.decode((literal) => (values[Math.abs(literal) - 1] === 1) === literal > 0)
  }
}

const cpsatEngine: Engine = async (puzzle, { budget, visit, presolve }) => {
  const searches = new Searches(presolvedModel(puzzle, presolve), budget)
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

/**
 * Where WebAssembly cannot suspend, as on Node 20, the library loads a build whose functions take V8
 * many seconds to optimise, and a process cannot exit meanwhile. Unoptimised, it is fast enough.
 */
export async function loadCpSat(): Promise<Engine> {
  const isBulkyBuild = !('promising' in WebAssembly)
  if (isBulkyBuild) setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering')
  try {
    await CpSat.loadModule()
  } finally {
    // A module keeps the setting that it was loaded with, so clingo is still optimised.
    if (isBulkyBuild) setFlagsFromString('--wasm-dynamic-tiering')
  }
  return cpsatEngine
}
