import { bitsOf, countBits, hasOneBit, lowestBit } from '@shared/base/bits'
import { memoize, range } from '@shared/base/lists'
import { spelled } from '@shared/base/words'
import type { Budget } from '@main/solving/budget'
import type { Deduction, Removals } from '@main/solving/reasoning'
import { findTightSet } from '@main/solving/tight-sets'
import { areasOf, cellsAt, perPosition, type Finder } from './finder'
import type { DigitState } from './state'
import { digitList, heldByOneOf } from './wording'

/** Cells of one group with one digit more than they have cells: they hold all of those but one. */
interface AlmostLocked {
  cells: number[]
  digits: number
  /** For each digit, the cells that may hold it. */
  holders: number[][]
}

/** The sets on the board that have a given number of cells. */
const setsOf = perPosition((state, budget) =>
  memoize((count: number) => {
    const sets = new Map<string, AlmostLocked>()
    for (const { cells: group } of state.geometry.groups) {
      if (group.length > state.size) continue
      budget.spend(count)
      const masks = group.map((cell) => (state.digits[cell] ? 0 : state.candidates[cell]))
      const keep = (positions: number, digits: number) => {
        const cells = cellsAt(group, positions)
        const holders: number[][] = []
        for (const digit of bitsOf(digits)) holders[digit] = state.holdersOf(cells, 1 << digit)
        budget.spend()
        sets.set(String(cells), { cells, digits, holders })
        return null
      }
      findTightSet(masks, count, keep, count + 1)
    }
    return [...sets.values()]
  }),
)

/** The digits that at most one of two sets can hold, since all their places see each other. */
function restrictedDigits(state: DigitState, a: AlmostLocked, b: AlmostLocked): number {
  let restricted = 0
  for (let shared = a.digits & b.digits; shared !== 0; shared &= shared - 1) {
    const digit = lowestBit(shared)
    if (state.geometry.peers.allSee(a.holders[digit], b.holders[digit])) restricted |= 1 << digit
  }
  return restricted
}

const setText = (state: DigitState, { cells, digits }: AlmostLocked) =>
  cells.length === 1
    ? `${state.spot(cells[0])} holds either ${digitList(digits, 'or')}`
    : `${state.spots(cells)} hold ${spelled(cells.length)} of ${digitList(digits)}`

function pairStep(state: DigitState, a: AlmostLocked, b: AlmostLocked): Deduction | null {
  const restricted = restrictedDigits(state, a, b)
  if (restricted === 0 || a.cells.some((cell) => b.cells.includes(cell))) return null
  const cells = [...a.cells, ...b.cells]
  const step = (links: number, holders: number[], digit: number, why: string): Deduction | null => {
    const removed: Removals = state.removalsSeeing(holders, 1 << digit)
    if (removed.length === 0) return null
    const text = () =>
      `Of two sets, ${setText(state, a)}, and ${setText(state, b)}. Their places for ${bitsOf(links).join(' see each other, and those for ')} see each other, so ${why}. So ${heldByOneOf(state, holders, digit, removed)}.`
    const figure = () => ({
      areas: areasOf([a], [b]),
      marked: [...state.marksOf(holders, 1 << digit), ...state.marksOf(cells, links, 1)],
    })
    return { cells, removed, text, figure }
  }
  for (const digit of bitsOf(a.digits & b.digits)) {
    const others = restricted & ~(1 << digit)
    if (others === 0) continue
    const why = `one set lacks ${lowestBit(others)} and holds all its other digits`
    const found = step(others & -others, [...a.holders[digit], ...b.holders[digit]], digit, why)
    if (found) return found
  }
  for (const { digits, holders } of hasOneBit(restricted) ? [] : [a, b]) {
    for (const digit of bitsOf(digits & ~restricted)) {
      const why = 'each set lacks one of those and holds all its other digits'
      const found = step(restricted, holders[digit], digit, why)
      if (found) return found
    }
  }
  return null
}

/** The XZ rule, on a set of `fewer` cells and one of `more`. */
function findPair(state: DigitState, fewer: number, more: number, budget: Budget) {
  const ofSize = setsOf(state, budget)
  const others = ofSize(more)
  for (const a of ofSize(fewer)) {
    budget.spend(1 + (others.length >> 3))
    for (const b of others) {
      const found = countBits(a.digits & b.digits) > 1 && pairStep(state, a, b)
      if (found) return found
    }
  }
  return null
}

/** A cell with two digits, and a set that makes `cells` in all. Four make a WXYZ-wing. */
export const setWing =
  (cells: number): Finder =>
  (state, budget) =>
    findPair(state, 1, cells - 1, budget)

/** Two sets of up to `most` cells each. Those with the fewest cells are taken. */
export const almostLockedSets =
  (most: number): Finder =>
  (state, budget) => {
    for (const total of range(2 * most - 1, 2)) {
      for (let fewer = Math.max(1, total - most); 2 * fewer <= total; fewer++) {
        const found = findPair(state, fewer, total - fewer, budget)
        if (found) return found
      }
    }
    return null
  }
