import { lowestBit } from '@shared/base/bits'
import type { Unit } from '@shared/board/units'
import { allDigits } from '@shared/families/digits/board'
import { impasse } from '@main/solving/reasoning'
import { areasOf, type Finder } from './finder'

/** A cell with one candidate left. */
export const nakedSingle: Finder = (state, budget) => {
  const { candidates, digits } = state
  budget.spend()
  for (let cell = 0; cell < digits.length; cell++) {
    const mask = candidates[cell]
    if (digits[cell] !== 0 || (mask & (mask - 1)) !== 0) continue
    const digit = lowestBit(mask)
    return {
      cells: [cell],
      placed: [[cell, digit]],
      text: () => `Only ${digit} is left for ${state.spot(cell)}.`,
      figure: () => ({ areas: areasOf([{ cells: [cell] }]) }),
    }
  }
  return null
}

/** A digit with one place left in a house of the sort that `accepts` picks. */
export const hiddenSingle =
  (accepts: (house: Unit) => boolean = () => true): Finder =>
  (state, budget) => {
    const { size, houses, candidates, digits } = state
    budget.spend(size >> 3)
    for (const house of houses) {
      if (!accepts(house)) continue
      const { cells } = house
      let once = 0
      let spoken = 0
      for (let i = 0; i < size; i++) {
        const mask = candidates[cells[i]]
        spoken |= digits[cells[i]] === 0 ? once & mask : mask
        once |= mask
      }
      const missing = allDigits(size) & ~once
      if (missing) return impasse(cells, candidates, lowestBit(missing), () => house.name)
      if (once === spoken) continue
      const digit = lowestBit(once & ~spoken)
      let at = 0
      while ((candidates[cells[at]] & (1 << digit)) === 0) at++
      const cell = cells[at]
      return {
        cells,
        placed: [[cell, digit]],
        about: 1 << digit,
        text: () => `The only place for ${digit} in ${house.name} is ${state.spot(cell)}.`,
        figure: () => ({ areas: areasOf([house]) }),
      }
    }
    return null
  }
