import type { Puzzle } from '@shared/kinds'
import { memoize } from '@shared/lists'
import { solverOf } from '../kinds'
import { exactly, type Count, type Literal, type Model } from '../solving/model'

/**
 * The plain searches make true only what a rule asks for, and read everything else as false, which
 * keeps detached loops out of a route. So each negative literal needs a variable of its own.
 */
export function positiveModel(puzzle: Puzzle): Model {
  const model = solverOf(puzzle).model(puzzle)
  let { variables } = model
  const opposites: Count[] = []
  const oppositeOf = memoize((variable: number) => {
    opposites.push(exactly(1, [variable, ++variables]))
    return variables
  })
  const positive = (literal: Literal) => (literal > 0 ? literal : oppositeOf(-literal))
  const counts = model.counts.map((count) => ({ ...count, literals: count.literals.map(positive) }))
  const implications = model.implications.map(({ premise, anyOf }) => ({
    premise: positive(premise),
    anyOf: anyOf.map(positive),
  }))
  return { ...model, variables, counts: [...counts, ...opposites], implications }
}

/** For each variable, the rules that name it. */
export function byVariable<R>(
  { variables }: Model,
  rules: readonly R[],
  variablesOf: (rule: R) => readonly number[],
): R[][] {
  const table = Array.from({ length: variables + 1 }, (): R[] => [])
  for (const rule of rules) for (const variable of variablesOf(rule)) table[variable].push(rule)
  return table
}
