import { bitsOf, lowestBit } from '@shared/base/bits'
import { listed } from '@shared/base/words'
import { columnsOf, rowsOf, type Unit } from '@shared/board/units'
import type { Deduction, Removals } from '@main/solving/reasoning'
import { findTightSet } from '@main/solving/tight-sets'
import { areasOf, cellsAt, perPosition, type Finder } from './finder'
import type { DigitState } from './state'
import { oneOf } from './wording'

/** One digit's places, along the rows or along the columns. */
interface View {
  digit: number
  bases: Unit[]
  covers: Unit[]
  /** For each base, a mask of the covers where the digit fits. */
  places: number[]
}

const viewsOf = perPosition((state): View[] => {
  const [rows, columns] = [rowsOf(state.size), columnsOf(state.size)]
  return [
    [rows, columns],
    [columns, rows],
  ].flatMap(([bases, covers]) => {
    const lines = bases.map(({ cells }) => state.placesIn(cells))
    return bases.map((_, i) => ({
      digit: i + 1,
      bases,
      covers,
      places: lines.map((line) => line[i + 1]),
    }))
  })
})

const numbered = (lines: Unit[], chosen: number) =>
  `${lines[0].type}s ${listed(bitsOf(chosen).map((line) => line + 1))}`

const linesAt = (lines: Unit[], chosen: number) => bitsOf(chosen).map((line) => lines[line])

/** What follows from the `chosen` bases and the `crossed` covers. Places outside those are fins. */
function fishStep(
  state: DigitState,
  view: View,
  chosen: number,
  crossed: number,
): Deduction | null {
  const { digit, bases, covers, places } = view
  const about = 1 << digit
  const others = ((1 << state.size) - 1) & ~chosen
  const rest = linesAt(covers, crossed).flatMap(({ cells }) => cellsAt(cells, others))
  const fins = bitsOf(chosen).flatMap((base) => cellsAt(bases[base].cells, places[base] & ~crossed))
  const removed: Removals =
    fins.length === 0
      ? state.removalsFrom(rest, about)
      : state.removalsSeeing(fins, about).filter(([cell]) => rest.includes(cell))
  if (removed.length === 0) return null
  const cells = linesAt(bases, chosen).flatMap((base) => base.cells)
  const body = state.holdersOf(cells, about).filter((cell) => !fins.includes(cell))
  const text = () => {
    const start = `In ${numbered(bases, chosen)}, the digit ${digit} fits only in ${numbered(covers, crossed)}`
    const taken = `those ${bases[0].type}s take every ${digit} of those ${covers[0].type}s`
    const out = `rules ${digit} out of ${state.losers(removed)}`
    return fins.length === 0
      ? `${start}, so ${taken}, which ${out}.`
      : `${start}, and at ${state.spots(fins)}. So ${taken}, or else ${oneOf(state, fins)} is ${digit}, and each case ${out}.`
  }
  const figure = () => ({
    areas: areasOf(linesAt(bases, chosen), linesAt(covers, crossed)),
    marked: [...state.marksOf(body, about), ...state.marksOf(fins, about, 1)],
  })
  return { cells, about, removed, text, figure }
}

/** A digit's places in `count` rows lie in `count` columns, or the reverse. Two make an X-wing. */
export const fish =
  (count: number): Finder =>
  (state, budget) => {
    for (const view of viewsOf(state, budget)) {
      budget.spend(count)
      const found = findTightSet(view.places, count, (chosen, crossed) =>
        fishStep(state, view, chosen, crossed),
      )
      if (found) return found
    }
    return null
  }

/** For each base, the places that are left if the digit goes in `target`. */
function placesAfter(state: DigitState, { bases, places }: View, target: number): number[] {
  return places.map((left, base) => {
    for (let rest = left; rest !== 0; rest &= rest - 1) {
      const cell = bases[base].cells[lowestBit(rest)]
      if (cell === target) return 0
      if (state.sees(target, cell)) left ^= rest & -rest
    }
    return left
  })
}

/** A fish with fins, found from its target: that would leave `count` bases one cover too few. */
export const finnedFish =
  (count: number): Finder =>
  (state, budget) => {
    for (const view of viewsOf(state, budget)) {
      for (const [base, { cells }] of view.bases.entries()) {
        for (const cover of bitsOf(view.places[base])) {
          budget.spend()
          const use = (chosen: number, crossed: number) =>
            fishStep(state, view, chosen, crossed | (1 << cover))
          const found = findTightSet(placesAfter(state, view, cells[cover]), count, use, count - 1)
          if (found) return found
        }
      }
    }
    return null
  }
