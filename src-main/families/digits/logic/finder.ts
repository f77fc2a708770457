import { bitsOf, countBits, hasOneBit } from '@shared/base/bits'
import { cellName, square } from '@shared/base/grid'
import { listed } from '@shared/base/words'
import type { Figure, Group } from '@shared/puzzles/logic'
import type { Budget } from '@main/solving/budget'
import type { Deduction, Removals, Rung, Technique } from '@main/solving/reasoning'
import type { DigitState } from './state'

/** A pattern to look for. Each kind gives it a name and a place on its own ladder. */
export type Finder = DigitRung[3]

export type DigitRung = Rung<DigitState>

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

/** What those of `cells` that still have any of `digits` would lose. */
export const removalsFrom = (
  { candidates }: DigitState,
  cells: readonly number[],
  digits: number,
): Removals =>
  cells.filter((cell) => candidates[cell] & digits).map((cell) => [cell, candidates[cell] & digits])

/** What is lost by the cells that see every one of `holders`. */
export function removalsSeeing(
  state: Pick<DigitState, 'candidates' | 'peers' | 'sees'>,
  holders: readonly number[],
  digits: number,
): Removals {
  const removed: Removals = []
  for (const cell of state.peers[holders[0]]) {
    const lost = state.candidates[cell] & digits
    if (lost === 0) continue
    let seen = 1
    while (seen < holders.length && state.sees(cell, holders[seen])) seen++
    if (seen === holders.length) removed.push([cell, lost])
  }
  return removed
}

/** For each digit, a mask of the positions among `cells` where it is still pencilled in. */
export function placesIn({ size, candidates, digits }: DigitState, cells: readonly number[]) {
  const places: number[] = new Array(size + 1).fill(0)
  for (let i = 0; i < cells.length; i++) {
    if (digits[cells[i]] !== 0) continue
    for (let mask = candidates[cells[i]]; mask !== 0; mask &= mask - 1)
      places[31 - Math.clz32(mask & -mask)] |= 1 << i
  }
  return places
}

export const cellsAt = (cells: readonly number[], positions: number): number[] =>
  bitsOf(positions).map((position) => cells[position])

export const openIn = ({ candidates }: DigitState, cells: readonly number[]): number[] =>
  cells.filter((cell) => !hasOneBit(candidates[cell]))

/** Those of `cells` that may hold any of `digits`. */
export const holdersOf = ({ candidates }: DigitState, cells: readonly number[], digits: number) =>
  cells.filter((cell) => candidates[cell] & digits)

export const spot = ({ size }: DigitState, cell: number): string => cellName(square(size), cell)

export const spots = (state: DigitState, cells: readonly number[], conjunction?: string): string =>
  listed(
    cells.map((cell) => spot(state, cell)),
    conjunction,
  )

export const losers = (state: DigitState, removed: Removals): string =>
  spots(
    state,
    removed.map(([cell]) => cell),
  )

export const digitList = (digits: number, conjunction?: string): string =>
  listed(bitsOf(digits), conjunction)

/** "r1c1", "either r1c1 or r1c2", or "one of r1c1, r1c2 and r1c3". */
export function oneOf(state: DigitState, cells: readonly number[]): string {
  if (cells.length > 2) return `one of ${spots(state, cells)}`
  return `${cells.length === 2 ? 'either ' : ''}${spots(state, cells, 'or')}`
}

/** The end of most arguments: "either r1c1 or r2c5 is 3, which rules 3 out of r1c5". */
export const heldByOneOf = (
  state: DigitState,
  holders: readonly number[],
  digit: number,
  removed: Removals,
): string =>
  `${oneOf(state, holders)} is ${digit}, which rules ${digit} out of ${losers(state, removed)}`

/** For a figure: whichever of `digits` these cells have. */
export const marksOf = (
  state: DigitState,
  cells: readonly number[],
  digits: number,
  group: Group = 0,
): NonNullable<Figure['marked']> =>
  holdersOf(state, cells, digits).map((cell) => [cell, state.candidates[cell] & digits, group])

export const areasOf = (
  units: readonly { cells: readonly number[] }[],
  group: Group = 0,
): NonNullable<Figure['areas']> => units.map(({ cells }) => ({ cells, group }))
