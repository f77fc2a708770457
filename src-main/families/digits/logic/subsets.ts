import { bitsOf, countBits } from '@shared/base/bits'
import { listed, spelled } from '@shared/base/words'
import { columnsOf, rowsOf, type Unit } from '@shared/board/units'
import {
  cellsAt,
  digitList,
  findTightSet,
  losers,
  placesIn,
  removalsFrom,
  removalsSeeing,
  spots,
  type Finder,
} from './finder'

/** Every place for a digit in a house sees the same other cells, which lose it. */
export const lockedCandidates =
  (accepts: (house: Unit) => boolean = () => true): Finder =>
  (state, budget) => {
    for (const house of state.houses) {
      if (!accepts(house)) continue
      budget.spend(state.size >> 2)
      const places = placesIn(state, house.cells)
      for (let digit = 1; digit <= state.size; digit++) {
        if (places[digit] === 0) continue
        const cells = cellsAt(house.cells, places[digit])
        const removed = removalsSeeing(state, cells, 1 << digit)
        if (removed.length === 0) continue
        const text = () => {
          const involved = [...cells, ...removed.map(([cell]) => cell)]
          const shared = state.geometry.groups.find((group) =>
            involved.every((cell) => group.cells.includes(cell)),
          )
          return shared
            ? `The ${digit} of ${house.name} must lie in ${shared.name}, so the rest of ${shared.name} cannot hold ${digit}.`
            : `The ${digit} of ${house.name} must be at ${spots(state, cells, 'or')}, and each of those rules ${digit} out of ${losers(state, removed)}.`
        }
        return { cells, removed, text }
      }
    }
    return null
  }

/** `count` cells of a group with only `count` digits between them. */
export const nakedSubset =
  (count: number): Finder =>
  (state, budget) => {
    const { candidates, digits } = state
    for (const { name, cells: group } of state.geometry.groups) {
      // A larger group cannot be filled at all.
      if (group.length > state.size) continue
      budget.spend(count >> 1)
      const masks = group.map((cell) => (digits[cell] ? 0 : candidates[cell]))
      const found = findTightSet(masks, count, (positions, held) => {
        const cells = cellsAt(group, positions)
        const removed = removalsSeeing(state, cells, held)
        if (removed.length === 0) return null
        const text = () =>
          `In ${name}, cells ${spots(state, cells)} must hold ${digitList(held)} between them, which rules those digits out of ${losers(state, removed)}.`
        return { cells, removed, text }
      })
      if (found) return found
    }
    return null
  }

/** `count` digits with only `count` places between them in a house. */
export const hiddenSubset =
  (count: number): Finder =>
  (state, budget) => {
    for (const house of state.houses) {
      budget.spend(count >> 1)
      const found = findTightSet(placesIn(state, house.cells), count, (digits, positions) => {
        const cells = cellsAt(house.cells, positions)
        const removed = removalsFrom(state, cells, ~digits)
        if (removed.length === 0) return null
        const text = () =>
          `In ${house.name}, the digits ${digitList(digits)} fit only at ${spots(state, cells)}, so those cells hold nothing else.`
        return { cells, removed, text }
      })
      if (found) return found
    }
    return null
  }

/** A digit's places in `count` rows lie in `count` columns, or the reverse. Two make an X-wing. */
export const fish =
  (count: number): Finder =>
  (state, budget) => {
    const { size, candidates } = state
    const [rows, columns] = [rowsOf(size), columnsOf(size)]
    const numbered = (lines: Unit[], chosen: number) =>
      `${lines[0].type}s ${listed(bitsOf(chosen).map((line) => line + 1))}`
    for (const [bases, covers] of [
      [rows, columns],
      [columns, rows],
    ]) {
      const places = bases.map(({ cells }) => placesIn(state, cells))
      for (let digit = 1; digit <= size; digit++) {
        budget.spend(count)
        const masks = places.map((line) => line[digit])
        const found = findTightSet(masks, count, (chosen, crossed) => {
          const crossings = (lines: number) =>
            bitsOf(crossed).flatMap((cover) => cellsAt(covers[cover].cells, lines))
          const removed = removalsFrom(state, crossings(((1 << size) - 1) & ~chosen), 1 << digit)
          if (removed.length === 0) return null
          const text = () =>
            `In ${numbered(bases, chosen)}, the digit ${digit} fits only in ${numbered(covers, crossed)}, so no other cell of those ${spelled(countBits(crossed))} ${covers[0].type}s holds ${digit}.`
          const cells = crossings(chosen).filter((cell) => candidates[cell] & (1 << digit))
          return { cells, removed, text }
        })
        if (found) return found
      }
    }
    return null
  }
