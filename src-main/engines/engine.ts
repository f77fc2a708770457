import type { Budget } from '@main/solving/budget'
import { exactly, type Model, type Visit } from '@main/solving/model'
import type { Encoding } from './encoding'

export interface SearchRequest {
  budget: Budget
  /** `visit` will ask for no more solutions than this. */
  limit: number
  visit: Visit
  presolve: boolean
}

/** Visits each solution once. It ends early only when `visit` says so, or by throwing. */
export type Engine = (encoding: Encoding, request: SearchRequest) => void | Promise<void>

/** The model, with whatever the presolve rules prove if they are switched on. */
export function presolvedModel(encoding: Encoding, presolve: boolean, budget: Budget): Model {
  const model = encoding.model(budget)
  const proved = (presolve && encoding.presolve?.()) || []
  return { ...model, counts: [...proved.map((literal) => exactly(1, [literal])), ...model.counts] }
}
