import type { Puzzle } from '@shared/kinds'
import { solverOf } from '../kinds'
import type { Model } from '../solving/model'

/**
 * The plain searches make true only what a rule asks for, and read everything else as false. That
 * keeps detached loops out of a route, and it is sound only when no rule has a negative literal.
 */
export function positiveModel(puzzle: Puzzle): Model {
  const model = solverOf(puzzle).model(puzzle)
  const isNegative = (literal: number) => literal < 0
  if (
    model.counts.some(({ literals }) => literals.some(isNegative)) ||
    model.implications.some(({ premise, anyOf }) => isNegative(premise) || anyOf.some(isNegative))
  ) {
    throw new Error('this engine cannot take a model with negative literals')
  }
  return model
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
