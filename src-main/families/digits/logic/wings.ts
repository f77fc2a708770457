import { countBits, hasBit, lowestBit } from '@shared/base/bits'
import type { Finder } from './finder'
import { arrow, chainStep, houseLinks } from './links'
import { digitList, heldByOneOf, oneOf } from './wording'

/** A pivot sees two cells of two candidates, and whatever it holds, one of them takes their shared digit. */
const wing =
  (pivotDigits: 2 | 3): Finder =>
  (state, budget) => {
    const { candidates, peers } = state
    for (let pivot = 0; pivot < candidates.length; pivot++) {
      const held = candidates[pivot]
      if (countBits(held) !== pivotDigits) continue
      budget.spend()
      const pincers = peers[pivot].filter(
        (cell) =>
          countBits(candidates[cell]) === 2 &&
          countBits(candidates[cell] & held) === pivotDigits - 1,
      )
      for (const a of pincers) {
        for (const b of pincers) {
          const shared = candidates[a] & candidates[b]
          const either = candidates[a] ^ candidates[b]
          if (a >= b || countBits(shared) !== 1 || either !== (held & ~shared)) continue
          const holders = held & shared ? [pivot, a, b] : [a, b]
          const removed = state.removalsSeeing(holders, shared)
          if (removed.length === 0) continue
          const digit = lowestBit(shared)
          const cells = [pivot, a, b]
          const trigger = (pincer: number) => lowestBit(candidates[pincer] & ~shared)
          const text = () =>
            `The cell ${state.spot(pivot)} is ${pivotDigits === 2 ? 'either ' : ''}${digitList(held, 'or')}. If it is ${trigger(a)}, ${state.spot(a)} is ${digit}; if it is ${trigger(b)}, ${state.spot(b)} is ${digit}. So ${heldByOneOf(state, holders, digit, removed)}.`
          const figure = () => ({
            marked: [...state.marksOf(cells, shared), ...state.marksOf(cells, ~shared, 1)],
            links: [a, b].map((cell) =>
              arrow({ cell: pivot, digit: trigger(cell) }, { cell, digit: trigger(cell) }, false),
            ),
          })
          return { cells, removed, text, figure }
        }
      }
    }
    return null
  }

export const xyWing = wing(2)
export const xyzWing = wing(3)

/** Two cells with the same two digits, each of which sees one of a digit's two places in a house. */
export const wWing: Finder = (state, budget) => {
  const { candidates, peers } = state
  for (const link of houseLinks(state, budget).flat()) {
    const { off, on, house } = link
    const { digit } = on
    if (off.cell > on.cell) continue
    budget.spend()
    for (const a of peers[off.cell]) {
      const pair = candidates[a]
      if (a === on.cell || countBits(pair) !== 2 || !hasBit(pair, digit)) continue
      const other = lowestBit(pair ^ (1 << digit))
      for (const b of peers[on.cell]) {
        if (b === a || b === off.cell || candidates[b] !== pair) continue
        const links = [
          { off: { cell: a, digit: other }, on: { cell: a, digit } },
          link,
          { off: { cell: b, digit }, on: { cell: b, digit: other } },
        ]
        const argument = () =>
          `Each of ${state.spots([a, b])} is either ${digitList(pair, 'or')}. They cannot both be ${digit}, since the ${digit} of ${house.name} is at ${oneOf(state, [off.cell, on.cell])} and they see one each. So`
        const step = chainStep(state, links, argument)
        if (step) return step
      }
    }
  }
  return null
}
