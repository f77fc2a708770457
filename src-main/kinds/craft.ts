import type { GenerateRequest } from '@shared/generation'
import type { Random } from '@shared/random'
import type { Budget } from '../solving/budget'
import type { Reasoner } from '../solving/reasoning'

export interface Generator<P> {
  /** Why no such puzzle can be made, where that is known without trying. */
  refusal(request: GenerateRequest): string | undefined
  /** The work to spend on one puzzle before giving up. */
  allowance(request: GenerateRequest): number
  /**
   * One try, which may fail. The workshop proves the result unique, grades it, and tries again if
   * it is not what was asked. Only `random` and counted work may steer it, never the clock.
   */
  attempt(request: GenerateRequest, random: Random, budget: Budget): P | null
  /** What the method does not promise, and so is not checked. */
  waives?(request: GenerateRequest): 'difficulty' | 'uniqueness' | undefined
}

/** What a kind gives the workshop beyond solving. It loads only when it is needed. */
export interface KindCraft<P> {
  reason(puzzle: P): Reasoner
  generator: Generator<P>
}
