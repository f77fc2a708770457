import { countBits } from '@shared/base/bits'
import { groupBy } from '@shared/base/lists'
import { allDigits } from '@shared/families/digits/board'
import type { Removals } from '@main/solving/reasoning'
import type { SupposingWording } from '@main/solving/rule-trial'
import { digitList, losers, spot } from './finder'
import type { DigitState } from './state'

/** Says what a cell loses or what it has left, whichever is shorter. */
export function outcomeLabel(state: DigitState, removed: Removals): string {
  const outcomeOf = ([cell, lost]: Removals[number]) => {
    const left = state.candidates[cell] & ~lost
    return left !== 0 && countBits(left) < countBits(lost)
      ? `must be ${digitList(left, 'or')}`
      : `cannot be ${digitList(lost, 'or')}`
  }
  return [...groupBy(removed, outcomeOf)]
    .map(([outcome, alike]) => `${losers(state, alike)} ${outcome}`)
    .join('; ')
}

const lacking = (state: DigitState, cell: number, digits: number) =>
  `${spot(state, cell)} is not ${digitList(digits, 'or')}`

export const wordingOf = (state: DigitState): SupposingWording => ({
  outcome: (removed) => outcomeLabel(state, removed),
  nameOfCell: (cell) => spot(state, cell),
  holding: (cell, digits) =>
    2 * countBits(digits) <= state.size + 1
      ? `${spot(state, cell)} is ${digitList(digits, 'or')}`
      : lacking(state, cell, allDigits(state.size) & ~digits),
  lacking: (cell, digits) => lacking(state, cell, digits),
})
