import { countBits } from '@shared/base/bits'
import type { Removals } from '@main/solving/reasoning'
import type { SupposingWording } from '@main/solving/rule-trial'
import { digitList, spot } from './finder'
import type { DigitState } from './state'

/** Says what a cell loses or what it has left, whichever is shorter. */
export function outcomeLabel(state: DigitState, removed: Removals): string {
  const clauses = removed.map(([cell, lost]) => {
    const left = state.candidates[cell] & ~lost
    return left !== 0 && countBits(left) < countBits(lost)
      ? `${spot(state, cell)} must be ${digitList(left, 'or')}`
      : `${spot(state, cell)} cannot be ${digitList(lost, 'or')}`
  })
  return clauses.join('; ')
}

export const wordingOf = (state: DigitState): SupposingWording => ({
  outcome: (removed) => ({ text: outcomeLabel(state, removed) }),
  holding: (cell, digits) => `${spot(state, cell)} is ${digitList(digits, 'or')}`,
})
