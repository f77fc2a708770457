import type { Random } from '@shared/base/random'
import type { GenerateRequest } from '@shared/puzzles/generation'
import type { Difficulty } from '@shared/puzzles/logic'
import type { Budget } from '@main/solving/budget'

/** The hardest logic to try on a board that is to be of this level. An insane one is where that stalls. */
export const logicFor = (wanted: Difficulty): Difficulty =>
  wanted === 'insane' ? 'extreme' : wanted

export interface PuzzleGenerator<P> {
  /** Why no such puzzle can be made, where that is known without trying. */
  refusal(request: GenerateRequest): string | undefined
  /** The work to spend on one puzzle before giving up. */
  allowance(request: GenerateRequest): number
  /**
   * One try, which may fail. The workshop proves the result unique, grades it, and tries again if
   * it is not what was asked. Only `random` and counted work may steer it, never the clock.
   */
  attempt(request: GenerateRequest, random: Random, budget: Budget): P | null
  /**
   * True where `attempt` and `allowance` heed the request's techniques and hard moments, which come
   * with their names and level read. Otherwise the workshop edits its way towards them.
   */
  steers?(request: GenerateRequest): boolean
  /** A board with the same ladder as the request's puzzles, where the options bear on that. */
  specimen?(request: GenerateRequest): P
  /** The options that still hold after an edit. With any other, the workshop only tries again. */
  keptByEdits?: string[]
  /** What the method does not promise, and so is not checked. */
  waives?(request: GenerateRequest): 'difficulty' | 'uniqueness' | undefined
}

/** How a kind whose generator knows no symmetry gets one: the co-author finishes a blank board. */
export interface SymmetricDrafts<P> {
  /** False where the generator sees to the symmetry itself. */
  applies?(request: GenerateRequest): boolean
  /** The other options that such a request may have. */
  options: string[]
  blank(request: GenerateRequest): P
  isWellShaped?(puzzle: P, request: GenerateRequest): boolean
}
