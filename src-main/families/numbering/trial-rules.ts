import { countBits, hasOneBit, lowestBit } from '@shared/base/bits'
import type { Cells } from '@shared/board/values'
import { allDigits } from '@shared/families/digits/board'
import type { Removals } from '@main/solving/reasoning'
import type { TrialRule } from '@main/solving/rule-trial'
import { lossesNear } from './finders'
import { digitList, type NumberState } from './state'

/** The rules of a board, as a what-if applies them. */

/** A known digit leaves its region, and the cells that are too close. */
function keepsAway(state: NumberState, cell: number): TrialRule {
  const { regions, regionAt, reach } = state.layout
  return {
    cells: [cell],
    reason: `no digit repeats in a region, and ${state.genre.reason}`,
    isRoutine: true,
    removals(candidates) {
      const bit = candidates[cell]
      const removed: Removals = []
      if (!hasOneBit(bit)) return removed
      for (const cells of [regions[regionAt[cell]], reach[lowestBit(bit)][cell]])
        for (const other of cells)
          if (other !== cell && candidates[other] & bit) removed.push([other, bit])
      return removed
    },
  }
}

function everyDigit(state: NumberState, cells: Cells): TrialRule {
  const name = state.nameOf(cells)
  return {
    cells,
    reason: `${name} has no other place for it`,
    fault(candidates) {
      const missing = cells.reduce(
        (left, cell) => left & ~candidates[cell],
        allDigits(cells.length),
      )
      return missing
        ? `leaves no place for ${digitList(missing, 'or')} in ${name}`
        : `leaves two digits of ${name} with just one cell between them`
    },
    removals(candidates) {
      let [once, twice] = [0, 0]
      for (const cell of cells) {
        twice |= once & candidates[cell]
        once |= candidates[cell]
      }
      const removed: Removals = []
      for (const cell of cells) {
        const alone = candidates[cell] & ~twice
        if (countBits(alone) > 1) return null
        if (alone && alone !== candidates[cell]) removed.push([cell, candidates[cell] & twice])
      }
      return once === allDigits(cells.length) ? removed : null
    },
  }
}

export const singleRules = (state: NumberState): TrialRule[] =>
  state.layout.regions.flatMap((cells) => [
    everyDigit(state, cells),
    ...cells.map((cell) => keepsAway(state, cell)),
  ])

export const pointingRules = (state: NumberState): TrialRule[] =>
  state.layout.regions.map((cells) => ({
    cells,
    reason: `every place that ${state.nameOf(cells)} has for the lost digit ${state.genre.verb} that cell`,
    isLastResort: true,
    removals: (candidates) => lossesNear(state, candidates, cells, allDigits(cells.length)),
  }))
