import { bitsOf, countBits } from '@shared/base/bits'
import { groupBy } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import type { Cells } from '@shared/board/values'
import { allDigits } from '@shared/families/digits/board'
import type { Removals } from '@main/solving/reasoning'
import type { SupposingWording } from '@main/solving/trial-rule'
import type { Group } from './geometry'
import type { DigitState } from './state'

export const digitList = (digits: number, conjunction?: string): string =>
  listed(bitsOf(digits), conjunction)

/** "r1c1", "either r1c1 or r1c2", or "one of r1c1, r1c2 and r1c3". */
export function oneOf(state: DigitState, cells: Cells): string {
  if (cells.length > 2) return `one of ${state.spots(cells)}`
  return `${cells.length === 2 ? 'either ' : ''}${state.spots(cells, 'or')}`
}

/** The end of most arguments: "either r1c1 or r2c5 is 3, which rules 3 out of r1c5". */
export const heldByOneOf = (state: DigitState, holders: Cells, digit: number, removed: Removals) =>
  `${oneOf(state, holders)} is ${digit}, which rules ${digit} out of ${state.losers(removed)}`

/** Says what a cell loses or what it has left, whichever is shorter. */
export function outcomeLabel(state: DigitState, removed: Removals): string {
  const outcomeOf = ([cell, lost]: Removals[number]) => {
    const left = state.candidates[cell] & ~lost
    return left !== 0 && countBits(left) < countBits(lost)
      ? `must be ${digitList(left, 'or')}`
      : `cannot be ${digitList(lost, 'or')}`
  }
  return [...groupBy(removed, outcomeOf)]
    .map(([outcome, alike]) => `${state.losers(alike)} ${outcome}`)
    .join('; ')
}

/** The same, and then a shorter one for when there is no room. */
export const outcomeLabels = (state: DigitState, removed: Removals): string[] => [
  outcomeLabel(state, removed),
  `the digits that are marked in red are ruled out`,
]

/** "r1c2 is 3 or 4", or what it is not if that is shorter. */
export function holdingText(state: DigitState, cells: Cells, digits: number): string {
  const subject = `${state.spots(cells)} ${cells.length > 1 ? 'are' : 'is'}`
  return 2 * countBits(digits) <= state.size + 1
    ? `${subject} ${digitList(digits, 'or')}`
    : `${subject} not ${digitList(allDigits(state.size) & ~digits, 'or')}`
}

/** Rows, columns and boxes go without saying. */
function linkOf({ board, geometry }: DigitState, a: number, b: number): string | undefined {
  const hasBoth = ({ cells }: Group) => cells.includes(a) && cells.includes(b)
  return board.units.some(hasBoth) ? undefined : `through ${geometry.groups.find(hasBoth)?.name}`
}

export const wordingOf = (state: DigitState): SupposingWording => ({
  outcome: (removed) => outcomeLabel(state, removed),
  nameOfCell: (cell) => state.spot(cell),
  holding: (cell, digits) => holdingText(state, [cell], digits),
  peers: (cell) => state.peers[cell],
  link: (a, b) => linkOf(state, a, b),
})
