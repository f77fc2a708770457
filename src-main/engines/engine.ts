import type { Puzzle } from '@shared/kinds'
import type { Budget } from '../solving/budget'
import type { Visit } from '../solving/model'

export interface SearchRequest {
  budget: Budget
  /** `visit` will ask for no more solutions than this. */
  limit: number
  visit: Visit
  presolve: boolean
}

/** Visits each solution once. It ends early only when `visit` says so, or by throwing. */
export type Engine = (puzzle: Puzzle, request: SearchRequest) => void | Promise<void>
