import { bitsOf, hasBit, hasOneBit, lowestBit } from '@shared/base/bits'
import { range } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import { allDigits } from '@shared/families/digits/board'
import type { Figure } from '@shared/puzzles/logic'
import type { Deduction, Removals } from '@main/solving/reasoning'
import { findTightSet } from '@main/solving/tight-sets'
import { digitList, type NumberState } from './state'

/** Something to notice from the candidates of one region. */
export type Finder = (state: NumberState, cells: Cells) => Deduction | null

const figureOf =
  ({ candidates }: NumberState, area: Cells, digits = 0) =>
  (): Figure => ({
    areas: [{ cells: area, group: 0 }],
    marked: area
      .filter((cell) => candidates[cell] & digits)
      .map((cell) => [cell, candidates[cell] & digits, 0]),
  })

const lossesOf = ({ candidates }: NumberState, cells: Cells, digits: number): Removals =>
  cells.filter((cell) => candidates[cell] & digits).map((cell) => [cell, candidates[cell] & digits])

const pick = (cells: Cells, positions: number) =>
  bitsOf(positions).map((position) => cells[position])

export const hiddenSingle: Finder = (state, cells) => {
  const { candidates, digits } = state
  let [once, spoken] = [0, 0]
  for (const cell of cells) {
    spoken |= digits[cell] ? candidates[cell] : once & candidates[cell]
    once |= candidates[cell]
  }
  if (once === spoken) return null
  const digit = lowestBit(once & ~spoken)
  const cell = cells.find((each) => hasBit(candidates[each], digit)) ?? cells[0]
  const text = () =>
    cells.length === 1
      ? `A region of one cell holds 1, so ${state.spots(cells)} is 1.`
      : `The only place for ${digit} in ${state.nameOf(cells).replace(`the region at ${state.nameOfCell(cell)}`, 'its region')} is ${state.nameOfCell(cell)}.`
  return { cells, about: 1 << digit, placed: [[cell, digit]], text, figure: figureOf(state, cells) }
}

export const nakedSingle: Finder = (state, cells) => {
  const cell = cells.find((each) => !state.digits[each] && hasOneBit(state.candidates[each]))
  if (cell === undefined) return null
  const digit = lowestBit(state.candidates[cell])
  const text = () => `Only ${digit} is left for ${state.nameOfCell(cell)}.`
  return { cells: [cell], placed: [[cell, digit]], text, figure: figureOf(state, [cell]) }
}

/** What other regions lose of the digits that some cells must hold between them. */
export function lossesNear(
  { layout }: NumberState,
  candidates: Int32Array,
  cells: Cells,
  digits: number,
): Removals {
  const removed: Removals = []
  for (; digits !== 0; digits &= digits - 1) {
    const bit = digits & -digits
    const places = cells.filter((cell) => candidates[cell] & bit)
    if (places.length > 0)
      layout.forEachCloseTo(places, places.length, lowestBit(bit), candidates, (cell) =>
        removed.push([cell, bit]),
      )
  }
  return removed
}

export const pointing: Finder = (state, cells) => {
  const all = lossesNear(state, state.candidates, cells, allDigits(cells.length))
  if (all.length === 0) return null
  const [[, about]] = all
  const removed = all.filter(([, lost]) => lost === about)
  const text = () => {
    const places = cells.filter((cell) => state.candidates[cell] & about)
    const losers = state.spots(removed.map(([cell]) => cell))
    const digit = digitList(about)
    return `The ${digit} of ${state.nameOf(cells)} is at ${state.spots(places, 'or')}. Wherever it is, it ${state.genre.verb} ${losers}, so ${state.outcome(removed)}.`
  }
  return { cells, about, removed, text, figure: figureOf(state, cells, about) }
}

/** `count` cells of a region with only `count` digits between them. */
export const nakedSubset =
  (count: number): Finder =>
  (state, region) => {
    const masks = region.map((cell) => (state.digits[cell] ? 0 : state.candidates[cell]))
    return findTightSet(masks, count, (positions, held) => {
      const cells = pick(region, positions)
      const removed = lossesOf(state, pick(region, ~positions & ((1 << region.length) - 1)), held)
      const text = () =>
        `In ${state.nameOf(region)}, ${state.spots(cells)} have only ${digitList(held)} between them, so ${state.outcome(removed)}.`
      return removed.length > 0
        ? { cells, removed, text, figure: figureOf(state, cells, held) }
        : null
    })
  }

/** `count` digits with only `count` places between them in a region. */
export const hiddenSubset =
  (count: number): Finder =>
  (state, region) => {
    const isOpen = (cell: number, digit: number) =>
      !state.digits[cell] && hasBit(state.candidates[cell], digit)
    const places = range(region.length + 1).map((digit) =>
      region.reduce((mask, cell, i) => (isOpen(cell, digit) ? mask | (1 << i) : mask), 0),
    )
    return findTightSet(places, count, (about, positions) => {
      const cells = pick(region, positions)
      const removed = lossesOf(state, cells, ~about)
      const text = () =>
        `In ${state.nameOf(region)}, the digits ${digitList(about)} fit only at ${state.spots(cells)}, so those cells hold nothing else.`
      return removed.length > 0
        ? { cells: region, about, removed, text, figure: figureOf(state, region, about) }
        : null
    })
  }
