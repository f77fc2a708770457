import { bitsOf, countBits, hasBit, hasOneBit, highestBit, lowestBit } from '@shared/base/bits'
import { sum } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import type { Cells } from '@shared/board/values'
import { allDigits } from '@shared/families/digits/board'
import type { Removals } from '@main/solving/reasoning'
import type { TrialRule } from '@main/solving/trial-rule'
import { cagesOf, lossesOf } from './cage-options'
import { totalRules } from './cage-totals'
import { cageRule } from './cage-words'
import type { Group } from './geometry'
import { liveRulesOf, type LiveRule } from './live-rules'
import type { DigitState } from './state'
import { digitList } from './wording'

/** The rules of a digit board, as a what-if applies them. */

/** A digit with more places than this seldom has a cell that sees them all. */
const MOST_HOLDERS = 3

/** A known digit leaves the rest of its group. */
const noRepeats = ({ name, cells }: Group): TrialRule => ({
  cells,
  reason: `no digit repeats in ${name}`,
  isRoutine: true,
  removals(candidates) {
    let known = 0
    for (const cell of cells) {
      if (!hasOneBit(candidates[cell])) continue
      if (known & candidates[cell]) return null
      known |= candidates[cell]
    }
    const kept = (i: number) => (hasOneBit(candidates[cells[i]]) ? ~0 : ~known)
    return lossesOf(candidates, cells, kept) ?? []
  },
})

/** A digit with one place in a house goes there. */
const everyDigit = ({ name, cells }: Group): TrialRule => ({
  cells,
  reason: `${name} holds every digit`,
  house: { name, digits: allDigits(cells.length) },
  removals(candidates) {
    let [once, twice] = [0, 0]
    for (const cell of cells) {
      twice |= once & candidates[cell]
      once |= candidates[cell]
    }
    if (once !== allDigits(cells.length)) return null
    const alone = (i: number) => candidates[cells[i]] & ~twice
    if (cells.some((_, i) => countBits(alone(i)) > 1)) return null
    return lossesOf(candidates, cells, (i) => alone(i) || ~0) ?? []
  },
})

/** Where the least or the most that some cells can hold is enough to miss their total. */
const sumFault =
  (cells: Cells, total: number, reason: string): TrialRule['fault'] =>
  (candidates) => {
    const [least, most] = [lowestBit, highestBit].map((end) =>
      sum(cells.map((cell) => end(candidates[cell]))),
    )
    const reach = least > total ? `at least ${least}` : most < total && `at most ${most}`
    return reach ? { text: `makes ${reach}, though ${reason}`, cells } : undefined
  }

const cageRules = (state: DigitState): TrialRule[] =>
  cagesOf(state).map((cage) => {
    const { cells, op, target } = cage.clue
    const reason = cageRule(state, cage.clue)
    return {
      cells,
      reason,
      fault: op === '+' ? sumFault(cells, target, reason) : undefined,
      removals(candidates, budget) {
        const support = cage.supportIn(candidates, budget)
        return support.includes(0) ? null : (lossesOf(candidates, cells, (i) => support[i]) ?? [])
      },
    }
  })

const clueRules = (state: DigitState): LiveRule[] =>
  liveRulesOf(state).filter((rule) => !rule.onlyKeepsApart)

function withSumFault({ cells, reason, primitives: [first], removals }: LiveRule): TrialRule {
  const isPlainSum = first.type === 'sum' && first.weights.every((weight) => weight === 1)
  return {
    cells,
    reason,
    removals,
    fault: isPlainSum ? sumFault(cells, first.total, reason) : undefined,
  }
}

export const singleRules = ({ geometry, houses }: DigitState): TrialRule[] => [
  ...geometry.groups.map(noRepeats),
  ...houses.map(everyDigit),
]

/** Singles, and what each cage and constraint allows. */
export const plainRules = (state: DigitState): TrialRule[] => [
  ...singleRules(state),
  ...cageRules(state),
  ...clueRules(state).map(withSumFault),
]

/** What the cells lose that see every place of a digit which some cells must hold. */
function lockedOut(state: DigitState, candidates: Int32Array, cells: Cells, digits: number) {
  const removed: Removals = []
  for (const cell of cells) if (hasOneBit(candidates[cell])) digits &= ~candidates[cell]
  for (; digits !== 0; digits &= digits - 1) {
    const bit = 1 << lowestBit(digits)
    const holders = cells.filter((cell) => candidates[cell] & bit)
    if (holders.length > 1 && holders.length <= MOST_HOLDERS)
      removed.push(...state.removalsSeeing(holders, bit, candidates))
  }
  return removed
}

/** "the 3 of row 1 is at r1c1 or r1c2", for each digit that a cell loses by seeing all its places. */
const placesOf =
  (state: DigitState, owner: string, cells: Cells): TrialRule['argument'] =>
  (candidates, [[, lost]]) =>
    listed(
      bitsOf(lost).map((digit) => {
        const places = cells.filter((cell) => hasBit(candidates[cell], digit))
        return `the ${digit} ${owner} is at ${state.spots(places, 'or')}`
      }),
    )

/** Two cells of a house with the same two digits take them from the rest. */
function nakedPairs(state: DigitState, { name, cells }: Group): TrialRule {
  const pairsIn = (candidates: Int32Array) =>
    cells.flatMap((cell, i) => {
      const digits = candidates[cell]
      const twin = cells.find((other, at) => at < i && candidates[other] === digits)
      return countBits(digits) === 2 && twin !== undefined ? { pair: [twin, cell], digits } : []
    })
  return {
    cells,
    reason: `no digit repeats in ${name}`,
    argument: (candidates, [[, lost]]) =>
      listed(
        pairsIn(candidates)
          .filter(({ digits }) => digits & lost)
          .map(({ pair, digits }) => `${state.spots(pair)} take ${digitList(digits)} in ${name}`),
      ) || `no digit repeats in ${name}`,
    removals: (candidates) =>
      pairsIn(candidates).flatMap(
        ({ digits }) =>
          lossesOf(candidates, cells, (i) => (candidates[cells[i]] === digits ? ~0 : ~digits)) ??
          [],
      ),
  }
}

/** Locked candidates, pairs, and innies and outies. */
const harderRules = (state: DigitState): TrialRule[] => [
  ...state.houses.map(({ name, cells }): TrialRule => ({
    cells,
    reason: `${name} holds every digit`,
    argument: placesOf(state, `of ${name}`, cells),
    removals: (candidates) => lockedOut(state, candidates, cells, allDigits(state.size)),
  })),
  ...clueRules(state).map((rule): TrialRule => ({
    cells: rule.cells,
    reason: rule.reason,
    argument: (_, [[, lost]]) => `${rule.reason}, which takes ${digitList(lost)}`,
    removals: (candidates) =>
      rule.removals(candidates) &&
      rule.held.flatMap(({ cells, values }) => lockedOut(state, candidates, cells, values)),
  })),
  ...state.houses.map((house) => nakedPairs(state, house)),
  ...totalRules(state),
]

export const deepRules = (state: DigitState): TrialRule[] => [
  ...plainRules(state),
  ...harderRules(state).map((rule) => ({ ...rule, isLastResort: true })),
]
