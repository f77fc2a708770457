import { memoize } from '@shared/base/lists'
import { exactly, type Count, type Literal, type Model } from '@main/solving/model'

/**
 * The plain searches make true only what a rule asks for, and read everything else as false, which
 * keeps detached loops out of a route. So each negative literal needs a variable of its own.
 */
export function positiveModel(model: Model): Model {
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
  const connections = model.connections.map((each) => ({
    ...each,
    literals: each.literals.map(positive),
  }))
  model.free?.forEach((variable) => oppositeOf(variable))
  return { ...model, variables, counts: [...counts, ...opposites], implications, connections }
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
