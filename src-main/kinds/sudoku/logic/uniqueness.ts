import { bitsOf, countBits, hasOneBit, lowestBit } from '@shared/base/bits'
import { ascending, distinct, memoizeWeakly, range, sameList } from '@shared/base/lists'
import { spelled } from '@shared/base/words'
import { scopeOf } from '@shared/board/primitives'
import { layoutOf } from '@main/families/digits/layout'
import { areasOf, cellsAt, type Finder } from '@main/families/digits/logic/finder'
import type { Geometry, Group } from '@main/families/digits/logic/geometry'
import type { DigitState } from '@main/families/digits/logic/state'
import { digitList, heldByOneOf } from '@main/families/digits/logic/wording'
import { indexesAt } from '@main/families/digits/peers'
import type { Removals } from '@main/solving/reasoning'
import { findTightSet } from '@main/solving/tight-sets'

/**
 * Techniques for a puzzle that is proved unique. Each rules out a pattern whose digits could be
 * rearranged with every unit and cage keeping the digits that it has, and so its sum.
 */

/** The cells where a given or a constraint might tell two such arrangements apart. */
const pinnedCells = memoizeWeakly(({ board }: DigitState) => {
  const isPinned = board.givens.map((digit) => digit > 0)
  for (const cell of layoutOf(board).primitives.flatMap(scopeOf)) isPinned[cell] = true
  return isPinned
})

/** Corners in reading order, where each unit and cage has as many of one diagonal as of the other. */
const rectanglesOf = memoizeWeakly(({ size, groups }: Geometry) => {
  const cellLists = groups.map(({ cells }) => cells)
  const groupsAt = indexesAt(size * size, cellLists)
  const groupsOf = (a: number, b: number) => ascending([...groupsAt[a], ...groupsAt[b]])
  const spans = range(size).flatMap((last) => range(last).map((first) => [first, last]))
  return spans
    .flatMap((rows) =>
      spans.map((columns) => rows.flatMap((r) => columns.map((c) => r * size + c))),
    )
    .filter(([a, b, c, d]) => sameList(groupsOf(a, d), groupsOf(b, c)))
})

/** The corners that have digits besides the pair. One of them must take such a digit. */
interface Roof {
  cells: number[]
  pair: number
  extras: number
}

interface Outcome {
  removed: Removals
  /** The unit that the argument also looks at, and the candidates that it uses there. */
  group?: Group
  marked?: [cells: number[], digits: number]
  reason(): string
}

/** Types 1, 2 and 5: only one corner, or only one digit, can break the pattern. */
function loneEscape(state: DigitState, { cells, pair, extras }: Roof): Outcome | null {
  if (cells.length === 1) {
    const reason = () =>
      `Only ${state.spot(cells[0])} has any other digit, so it is neither ${digitList(pair, 'nor')}`
    return { removed: state.removalsFrom(cells, pair), reason }
  }
  const removed = hasOneBit(extras) ? state.removalsSeeing(cells, extras) : []
  const digit = lowestBit(extras)
  const reason = () =>
    `Their only other digit is ${digit}, so ${heldByOneOf(state, cells, digit, removed)}`
  return removed.length > 0 ? { removed, reason } : null
}

/** Type 4: one digit of the pair has to be in the roof, so the other cannot be. */
function lockedDigit(state: DigitState, { cells, pair }: Roof, group: Group): Outcome | null {
  for (const digit of group.cells.length === state.size ? bitsOf(pair) : []) {
    if (state.holdersOf(group.cells, 1 << digit).some((cell) => !cells.includes(cell))) continue
    const other = pair ^ (1 << digit)
    const removed = state.removalsFrom(cells, other)
    const reason = () =>
      `Only ${state.spots(cells)} have other digits, and one of them is the ${digit} of ${group.name}, so neither is ${lowestBit(other)}`
    if (removed.length > 0) return { removed, group, reason }
  }
  return null
}

/** Type 3: the roof's other digits act as one cell of a naked subset. */
function sharedSubset(state: DigitState, { cells, extras }: Roof, group: Group): Outcome | null {
  const open = group.cells.filter((cell) => !state.digits[cell] && !cells.includes(cell))
  const masks = open.map((cell) => state.candidates[cell] | extras)
  for (const count of range(3, 1)) {
    const use = (positions: number, held: number): Outcome | null => {
      const partners = cellsAt(open, positions)
      const others = open.filter((cell) => !partners.includes(cell))
      const removed = state.removalsFrom(others, held)
      const reason = () =>
        `Only ${state.spots(cells)} have other digits, so one of them is ${digitList(extras, 'or')}. With ${state.spots(partners)}, that makes ${spelled(count + 1)} cells of ${group.name} that have only ${digitList(held)}, which rules those digits out of ${state.losers(removed)}`
      return removed.length > 0 ? { removed, group, marked: [partners, held], reason } : null
    }
    const found = findTightSet(masks, count, use, count + 1)
    if (found) return found
  }
  return null
}

function outcomeOf(state: DigitState, corners: number[], pair: number): Outcome | null {
  const cells = state.holdersOf(corners, ~pair)
  if (cells.length === 0) return null
  const extras = cells.reduce((mask, cell) => mask | state.candidates[cell], 0) & ~pair
  const roof = { cells, pair, extras }
  let found = loneEscape(state, roof)
  for (const group of cells.length === 2 ? state.geometry.groups : []) {
    if (cells.every((cell) => group.cells.includes(cell)))
      found ??= lockedDigit(state, roof, group) ?? sharedSubset(state, roof, group)
  }
  return found
}

/** The pairs of digits that could fill the corners, one along each diagonal. */
function pairsFor({ candidates }: DigitState, [a, b, c, d]: number[]): number[] {
  const rising = bitsOf(candidates[b] & candidates[c])
  const pairs = bitsOf(candidates[a] & candidates[d]).flatMap((x) =>
    rising.map((y) => (1 << x) | (1 << y)),
  )
  return distinct(pairs).filter((pair) => !hasOneBit(pair))
}

const rectangle =
  (hasSolvedCorner: boolean): Finder =>
  (state, budget) => {
    const isPinned = pinnedCells(state)
    const rectangles = rectanglesOf(state.geometry)
    budget.spend(rectangles.length >> 3)
    for (const corners of rectangles) {
      if (corners.some((cell) => isPinned[cell])) continue
      if (corners.some((cell) => state.digits[cell]) !== hasSolvedCorner) continue
      for (const pair of pairsFor(state, corners)) {
        const outcome = outcomeOf(state, corners, pair)
        if (!outcome) continue
        const { removed, group, marked: [partners, held] = [[], 0] } = outcome
        const empty = corners.filter((cell) => !state.digits[cell])
        return {
          cells: distinct([...corners, ...(group?.cells ?? [])]),
          removed,
          text: () =>
            `If ${state.spots(corners)}${hasSolvedCorner ? ', none of them a given,' : ''} held only ${digitList(pair)}, those digits could be swapped for a second solution. ${outcome.reason()}.`,
          figure: () => ({
            areas: areasOf([{ cells: corners }], group && [group]),
            marked: [
              ...state.marksOf(empty, pair),
              ...state.marksOf(corners, ~pair, 1),
              ...state.marksOf(partners, held, 1),
            ],
          }),
        }
      }
    }
    return null
  }

export const uniqueRectangle = rectangle(false)
/** Without this, solving a corner first would lose the deduction, and order would affect the grade. */
export const avoidableRectangle = rectangle(true)

/** With two digits in each cell and two places for each in each group, solutions come in pairs. */
export const bugPlusOne: Finder = (state, budget) => {
  const { candidates, digits, geometry } = state
  budget.spend(state.size >> 2)
  const open = range(digits.length).filter((cell) => !digits[cell])
  const [cell, ...more] = open.filter((each) => countBits(candidates[each]) !== 2)
  if (cell === undefined || more.length > 0 || countBits(candidates[cell]) !== 3) return null
  if (open.some((each) => pinnedCells(state)[each])) return null
  const isPairedWithout = (extra: number) =>
    geometry.groups.every(({ cells }) =>
      state
        .placesIn(cells)
        .every((places, digit) =>
          [0, 2].includes(countBits(places) - Number(digit === extra && cells.includes(cell))),
        ),
    )
  const digit = bitsOf(candidates[cell]).find(isPairedWithout)
  if (!digit) return null
  const here = state.spot(cell)
  return {
    cells: open,
    placed: [[cell, digit]],
    text: () =>
      `Without the ${digit} at ${here}, every empty cell would have two digits, each with two places in every house. Taking the other digit in every cell would then turn any solution into a second one, so ${here} is ${digit}.`,
    figure: () => ({
      areas: areasOf([{ cells: [cell] }]),
      marked: state.marksOf(state.peers[cell], 1 << digit, 1),
    }),
  }
}
