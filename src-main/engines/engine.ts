import type { Budget } from '@main/solving/budget'
import type { Visit } from '@main/solving/model'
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
