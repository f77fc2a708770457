import type { Unit } from '@shared/board/units'
import { findTightSet } from '@main/solving/tight-sets'
import { areasOf, cellsAt, type Finder } from './finder'
import { digitList, heldByOneOf, oneOf } from './wording'

/** Every place for a digit in a house sees the same other cells, which lose it. */
export const lockedCandidates =
  (accepts: (house: Unit) => boolean = () => true): Finder =>
  (state, budget) => {
    for (const house of state.houses) {
      if (!accepts(house)) continue
      budget.spend(state.size >> 2)
      const places = state.placesIn(house.cells)
      for (let digit = 1; digit <= state.size; digit++) {
        if (places[digit] === 0) continue
        const cells = cellsAt(house.cells, places[digit])
        const removed = state.removalsSeeing(cells, 1 << digit)
        if (removed.length === 0) continue
        const text = () => {
          const involved = [...cells, ...removed.map(([cell]) => cell)]
          const shared = state.geometry.groups.find((group) =>
            involved.every((cell) => group.cells.includes(cell)),
          )
          return shared
            ? `The ${digit} of ${house.name} is at ${oneOf(state, cells)}, within ${shared.name}, which rules ${digit} out of ${state.losers(removed)}.`
            : `In ${house.name}, ${heldByOneOf(state, cells, digit, removed)}.`
        }
        const figure = () => ({
          areas: areasOf([house]),
          marked: state.marksOf(cells, 1 << digit),
        })
        return { cells: house.cells, about: 1 << digit, removed, text, figure }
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
        const removed = state.removalsSeeing(cells, held)
        if (removed.length === 0) return null
        const text = () =>
          `In ${name}, ${state.spots(cells)} have only ${digitList(held)} between them, which rules those digits out of ${state.losers(removed)}.`
        const figure = () => ({ areas: areasOf([{ cells }]), marked: state.marksOf(cells, held) })
        return { cells, removed, text, figure }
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
      const found = findTightSet(state.placesIn(house.cells), count, (digits, positions) => {
        const cells = cellsAt(house.cells, positions)
        const removed = state.removalsFrom(cells, ~digits)
        if (removed.length === 0) return null
        const text = () =>
          `In ${house.name}, the digits ${digitList(digits)} fit only at ${state.spots(cells)}, so those cells hold nothing else.`
        const figure = () => ({ areas: areasOf([house]), marked: state.marksOf(cells, digits) })
        return { cells: house.cells, about: digits, removed, text, figure }
      })
      if (found) return found
    }
    return null
  }
