import { bitsOf, highestBit } from '@shared/base/bits'
import { range, sum } from '@shared/base/lists'
import { combinationsOf } from '../weights'

/** Tables for sums of the digits 1 to 9. */

export const LARGEST_DIGIT = 9
const MASKS = 2 << LARGEST_DIGIT
const TOTALS = 46

/** A digit and its mirror add up to this. */
export const MIRROR_SUM = LARGEST_DIGIT + 1

/** For each mask, that of the digits' mirrors. Shifted, it gives the partners that make any sum. */
export const MIRRORS = Uint16Array.from(range(MASKS), (mask) =>
  range(LARGEST_DIGIT, 1).reduce(
    (all, digit) => all | (((mask >> digit) & 1) << (MIRROR_SUM - digit)),
    0,
  ),
)

export const shifted = (mask: number, by: number): number =>
  by >= 0 ? (by < 16 ? mask << by : 0) : by > -16 ? mask >> -by : 0

export const SUMS = Uint8Array.from(range(MASKS), (mask) => sum(bitsOf(mask)))

/** The digits that lie no more than `rise` above a mask's lowest, and no more than `fall` below its highest. */
export const withinReach = (mask: number, rise: number, fall: number): number =>
  (rise < LARGEST_DIGIT ? ((mask & -mask) << (rise + 1)) - 1 : -1) &
  (-1 << Math.max(highestBit(mask) - fall, 0))

const UNKNOWN = 0
const known = new Int32Array((LARGEST_DIGIT + 1) * TOTALS * MASKS)

/** Of the ways to make a total from so many of some digits: those that some use, and 16 bits up those that all do. */
export function digitsMaking(total: number, count: number, digits: number): number {
  if (total >= TOTALS) return 0
  const key = (count * TOTALS + total) * MASKS + digits
  if (known[key] === UNKNOWN) {
    const sets = (combinationsOf(LARGEST_DIGIT)[count][total] ?? []).filter(
      (set) => (set & ~digits) === 0,
    )
    // Bit 0 is no digit, and marks the entry as made.
    known[key] = sets.reduce((a, b) => a | b, 1) | (sets.reduce((a, b) => a & b, digits) << 16)
  }
  return known[key] & ~1
}
