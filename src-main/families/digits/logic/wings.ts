import { countBits, lowestBit } from '@shared/base/bits'
import { digitList, losers, removalsSeeing, spot, spots, type Finder } from './finder'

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
          const removed = removalsSeeing(state, holders, shared)
          if (removed.length === 0) continue
          const text = () =>
            `Whether ${spot(state, pivot)} is ${digitList(held, 'or')}, ${spots(state, holders, 'or')} must be ${lowestBit(shared)}, which rules that digit out of ${losers(state, removed)}.`
          return { cells: [pivot, a, b], removed, text }
        }
      }
    }
    return null
  }

export const xyWing = wing(2)
export const xyzWing = wing(3)
