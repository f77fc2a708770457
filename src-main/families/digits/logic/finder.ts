import { bitsOf, countBits } from '@shared/base/bits'
import type { Cells } from '@shared/board/values'
import type { Figure } from '@shared/puzzles/logic'
import type { Budget } from '@main/solving/budget'
import type { Deduction, Rung, Technique } from '@main/solving/reasoning'
import type { DigitState } from './state'

/** A pattern to look for. Each kind gives it a name and a place on its own ladder. */
export type Finder = Rung<DigitState>[3]

/** For work that several finders share: it is done once in each position. */
export function perPosition<T>(compute: (state: DigitState, budget: Budget) => T) {
  const known = new WeakMap<DigitState, { version: number; value: T }>()
  return (state: DigitState, budget: Budget): T => {
    let entry = known.get(state)
    if (entry?.version !== state.version)
      known.set(state, (entry = { version: state.version, value: compute(state, budget) }))
    return entry.value
  }
}

/**
 * Tries a test on each place. One that gave nothing is not tried again until its cells change.
 * `isChoosy` takes the finding that leaves a cell fewest digits, and so soonest leads to one.
 */
export function eachPlace<Place extends { cells: readonly number[] }>(
  { candidates }: DigitState,
  list: () => readonly Place[],
  test: (place: Place, budget: Budget) => Deduction | null,
  isChoosy = false,
): Technique['find'] {
  let places: readonly Place[] | undefined
  const barren: number[] = []
  return (budget) => {
    places ??= list()
    budget.spend(1 + (places.length >> 4))
    let [best, fewest]: [Deduction | null, number] = [null, Infinity]
    for (let i = 0; i < places.length && fewest > 1; i++) {
      const { cells } = places[i]
      // Candidates only ever go, so their sum tells whether any has.
      let total = 0
      for (let at = 0; at < cells.length; at++) total += candidates[cells[at]]
      if (barren[i] === total) continue
      budget.spend(1 + cells.length)
      const deduction = test(places[i], budget)
      if (!deduction) barren[i] = total
      else if (!isChoosy) return deduction
      for (const [cell, lost] of deduction?.removed ?? []) {
        const left = countBits(candidates[cell] & ~lost)
        if (left < fewest) [best, fewest] = [deduction, left]
      }
    }
    return best
  }
}

export const cellsAt = (cells: readonly number[], positions: number): number[] =>
  bitsOf(positions).map((position) => cells[position])

type Areas = readonly { cells: Cells }[]

/** For a figure: some areas to outline, and others in the second colour. */
export const areasOf = (first: Areas, second: Areas = []): NonNullable<Figure['areas']> => [
  ...first.map(({ cells }) => ({ cells, group: 0 as const })),
  ...second.map(({ cells }) => ({ cells, group: 1 as const })),
]
