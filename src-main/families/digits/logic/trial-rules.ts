import { countBits, hasOneBit, lowestBit } from '@shared/base/bits'
import type { Cells } from '@shared/board/values'
import { allDigits } from '@shared/families/digits/board'
import type { Removals } from '@main/solving/reasoning'
import type { LiveRule } from '@main/solving/rule-logic'
import type { TrialRule } from '@main/solving/rule-trial'
import { cagesOf, lossesOf } from './cage-options'
import { totalRules } from './cage-totals'
import { cageRule } from './cage-words'
import { liveRulesOf, onlyKeepsApart } from './constraint-steps'
import { digitList, removalsSeeing } from './finder'
import type { Group } from './geometry'
import type { DigitState } from './state'

/** The rules of a digit board, as a what-if applies them. */

/** A known digit leaves the rest of its group. */
const noRepeats = ({ name, cells }: Group): TrialRule => ({
  cells,
  reason: `no digit repeats in ${name}`,
  isRoutine: true,
  fault: () => `repeats a digit in ${name}`,
  removals(candidates) {
    let known = 0
    for (const cell of cells) {
      if (!hasOneBit(candidates[cell])) continue
      if (known & candidates[cell]) return null
      known |= candidates[cell]
    }
    const kept = (i: number) => (hasOneBit(candidates[cells[i]]) ? ~0 : ~known)
    return lossesOf({ candidates }, cells, kept) ?? []
  },
})

/** A digit with one place in a house goes there. */
const everyDigit = ({ name, cells }: Group): TrialRule => ({
  cells,
  reason: `${name} has no other place for it`,
  fault(candidates) {
    const missing = cells.reduce((left, cell) => left & ~candidates[cell], allDigits(cells.length))
    return missing
      ? `leaves no place for ${digitList(missing, 'or')} in ${name}`
      : `leaves two digits of ${name} only the same cell`
  },
  removals(candidates) {
    let [once, twice] = [0, 0]
    for (const cell of cells) {
      twice |= once & candidates[cell]
      once |= candidates[cell]
    }
    if (once !== allDigits(cells.length)) return null
    const alone = (i: number) => candidates[cells[i]] & ~twice
    if (cells.some((_, i) => countBits(alone(i)) > 1)) return null
    return lossesOf({ candidates }, cells, (i) => alone(i) || ~0) ?? []
  },
})

const cageRules = (state: DigitState): TrialRule[] =>
  cagesOf(state).map(({ clue, options }) => ({
    cells: clue.cells,
    reason: cageRule(state, clue),
    removals(candidates, budget) {
      const support = options.supportIn(candidates, budget)
      return support.includes(0)
        ? null
        : (lossesOf({ candidates }, clue.cells, (i) => support[i]) ?? [])
    },
  }))

const clueRules = (state: DigitState): LiveRule[] =>
  liveRulesOf(state).filter((rule) => !onlyKeepsApart(rule))

export const singleRules = ({ geometry, houses }: DigitState): TrialRule[] => [
  ...geometry.groups.map(noRepeats),
  ...houses.map(everyDigit),
]

/** Singles, and what each cage and constraint allows. */
export const plainRules = (state: DigitState): TrialRule[] => [
  ...singleRules(state),
  ...cageRules(state),
  ...clueRules(state),
]

/** A digit with more places than this seldom has a cell that sees them all. */
const MOST_HOLDERS = 3

/** What the cells lose that see every place of a digit which some cells must hold. */
function lockedOut(
  { geometry }: DigitState,
  candidates: Int32Array,
  cells: Cells,
  digits: number,
): Removals {
  const position = {
    candidates,
    peers: geometry.peers.lists,
    sees: (a: number, b: number) => geometry.peers.sees(a, b),
  }
  const removed: Removals = []
  for (const cell of cells) if (hasOneBit(candidates[cell])) digits &= ~candidates[cell]
  for (; digits !== 0; digits &= digits - 1) {
    const bit = 1 << lowestBit(digits)
    const holders = cells.filter((cell) => candidates[cell] & bit)
    if (holders.length > 1 && holders.length <= MOST_HOLDERS)
      removed.push(...removalsSeeing(position, holders, bit))
  }
  return removed
}

/** Two cells of a house with the same two digits take them from the rest. */
const nakedPairs = ({ name, cells }: Group): TrialRule => ({
  cells,
  reason: `a pair takes those digits in ${name}`,
  removals(candidates) {
    const isPair = (cell: number, i: number) =>
      countBits(candidates[cell]) === 2 &&
      cells.findIndex((other) => candidates[other] === candidates[cell]) < i
    return cells.filter(isPair).flatMap((cell) => {
      const pair = candidates[cell]
      return (
        lossesOf({ candidates }, cells, (i) => (candidates[cells[i]] === pair ? ~0 : ~pair)) ?? []
      )
    })
  },
})

/** Locked candidates, pairs, and innies and outies. */
const harderRules = (state: DigitState): TrialRule[] => [
  ...state.houses.map(({ name, cells }): TrialRule => ({
    cells,
    reason: `that digit would see all its places in ${name}`,
    removals: (candidates) => lockedOut(state, candidates, cells, allDigits(state.size)),
  })),
  ...clueRules(state).map((rule): TrialRule => ({
    cells: rule.cells,
    reason: `${rule.reason}, which takes those digits`,
    fault: () => `breaks the rule that ${rule.reason}`,
    removals: (candidates) =>
      rule.removals(candidates) &&
      rule.held.flatMap(({ cells, values }) => lockedOut(state, candidates, cells, values)),
  })),
  ...state.houses.map(nakedPairs),
  ...totalRules(state),
]

export const deepRules = (state: DigitState): TrialRule[] => [
  ...plainRules(state),
  ...harderRules(state).map((rule) => ({ ...rule, isLastResort: true })),
]
