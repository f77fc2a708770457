import { bitsOf } from '@shared/base/bits'
import { listed } from '@shared/base/words'
import type { Statement } from '@shared/board/primitives'
import type { AspEncoding } from '@main/solving/asp'
import { aspOf } from '@main/solving/asp-primitives'
import type { Budget } from '@main/solving/budget'
import { modelOf } from '@main/solving/encoder'
import type { Refuter } from '@main/solving/learner/learner'
import type { CellModel, Literal, Model, Visit } from '@main/solving/model'

/** One puzzle in the forms that engines take. They know nothing else about it. */
export interface Encoding<M extends Model = Model> {
  /** With a budget, the building stops when time is up or the model grows too large. */
  model(budget?: Budget): M
  /** What the model's first variables mean, for a reader of its CNF. */
  legend(): { variables: number; lines: string[] }
  asp(budget?: Budget): AspEncoding
  /** A tuned search, which visits every solution once until told to stop. */
  fastPath?: {
    search(budget: Budget, visit: Visit): void
    /** The work that it may do without finding a solution before clause learning starts. */
    patience: number
    /** How many times as much work as clause learning it gets after that. Without this, it gives up. */
    lead?: number
  }
  refuter?(): Refuter
  /** Literals of the model that hold in every solution, found without search. */
  presolve?(): Literal[]
}

/** What every engine needs, from the rules alone. */
export function statementEncoding(statement: Statement, name: string): Encoding<CellModel> {
  const { grid, values } = statement
  const all = bitsOf(values)
  const perCell = all.length === 2 ? 1 : all.length
  const variable = `(row - 1) * ${grid.width * perCell} + (column - 1) * ${perCell} + k`
  const meanings = all.slice(-perCell).map((value, i) => `${value} for k = ${i + 1}`)
  return {
    model: (budget) => modelOf(statement, budget),
    legend: () => ({
      variables: grid.width * grid.height * perCell,
      lines: [`Variable ${variable} is true when that cell holds ${listed(meanings, 'or')}.`],
    }),
    asp: (budget) => aspOf(statement, name, budget),
  }
}
