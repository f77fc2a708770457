import { bitsOf, hasBit, hasOneBit } from '@shared/base/bits'
import { range } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import type { Cells } from '@shared/board/values'
import { peersOn } from '@shared/regions/peers'
import { perBoard, type RuledBoard } from '@shared/regions/ruled-board'
import type { Removals } from '@main/solving/reasoning'
import { findTightSet } from '@main/solving/tight-sets'
import { NO_REMOVALS, type StepRule } from './step-rule'

/** Cells that hold each of some digits once. */
export interface House {
  cells: Cells
  digits: number
  name(): string
}

export const housesOn = perBoard((board): House[] =>
  board
    .applied()
    .flatMap(({ conditions }) =>
      conditions.flatMap(({ primitive, name }) =>
        primitive.type === 'allDifferent' && primitive.values && name
          ? { cells: primitive.cells, digits: primitive.values, name: () => name(board) }
          : [],
      ),
    ),
)

const lossesOf = (candidates: Int32Array, cells: Cells, digits: number): Removals =>
  cells.filter((cell) => candidates[cell] & digits).map((cell) => [cell, candidates[cell] & digits])

/** What is found in a house, with the words for it. */
type Sighting = { removed: Removals; argument(): string } | null

const inEachHouse =
  (sight: (board: RuledBoard, house: House, candidates: Int32Array) => Sighting) =>
  (board: RuledBoard): StepRule[] =>
    housesOn(board).map((house) => ({
      cells: house.cells,
      focus: house.cells,
      get reason() {
        return `${house.name()} needs each of its digits`
      },
      removals(candidates, budget) {
        budget.spend(house.cells.length / 4)
        return sight(board, house, candidates)?.removed ?? NO_REMOVALS
      },
      argument: (candidates) => sight(board, house, candidates)?.argument() ?? '',
    }))

/** A cell that every place for a digit in a house would bar from holding it. */
export const pointing = inEachHouse((board, { cells, digits, name }, candidates) => {
  const peersOf = peersOn(board)
  for (const digit of bitsOf(digits)) {
    const places = cells.filter((cell) => hasBit(candidates[cell], digit))
    if (places.length < 2) continue
    const barred = peersOf(places[0], digit).filter(
      (cell) =>
        hasBit(candidates[cell], digit) &&
        places.every((place) => peersOf(place, digit).includes(cell)),
    )
    if (barred.length === 0) continue
    const argument = () =>
      `the ${digit} of ${name()} is at ${board.spots(places, 'or')}, and each of those rules out another ${digit} at ${board.spots(barred)}`
    return { removed: lossesOf(candidates, barred, 1 << digit), argument }
  }
  return null
})

const openMasks = (cells: Cells, candidates: Int32Array) =>
  cells.map((cell) => (hasOneBit(candidates[cell]) ? 0 : candidates[cell]))

export const nakedPair = inEachHouse((board, { cells, name }, candidates) =>
  findTightSet(openMasks(cells, candidates), 2, (positions, held) => {
    const pair = bitsOf(positions).map((position) => cells[position])
    const others = cells.filter((cell) => !pair.includes(cell))
    const removed = lossesOf(candidates, others, held)
    const argument = () =>
      `in ${name()}, ${board.spots(pair)} have only ${listed(bitsOf(held))} between them`
    return removed.length > 0 ? { removed, argument } : null
  }),
)

export const hiddenPair = inEachHouse((board, { cells, name }, candidates) => {
  const places = range(cells.length + 1).map((digit) =>
    cells.reduce((mask, cell, i) => (hasBit(candidates[cell], digit) ? mask | (1 << i) : mask), 0),
  )
  const open = places.map((mask) => (hasOneBit(mask) ? 0 : mask))
  return findTightSet(open, 2, (digits, positions) => {
    const pair = bitsOf(positions).map((position) => cells[position])
    const removed = lossesOf(candidates, pair, ~digits)
    const argument = () =>
      `in ${name()}, the digits ${listed(bitsOf(digits))} fit only at ${board.spots(pair)}`
    return removed.length > 0 ? { removed, argument } : null
  })
})
