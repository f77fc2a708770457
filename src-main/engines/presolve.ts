import type { Budget } from '@main/solving/budget'
import { exactly, type Model } from '@main/solving/model'
import type { Encoding } from './encoding'

/** The model, with whatever the presolve rules prove if they are switched on. */
export function presolvedModel(encoding: Encoding, presolve: boolean, budget: Budget): Model {
  const model = encoding.model(budget)
  const proved = (presolve && encoding.presolve?.()) || []
  return { ...model, counts: [...proved.map((literal) => exactly(1, [literal])), ...model.counts] }
}
