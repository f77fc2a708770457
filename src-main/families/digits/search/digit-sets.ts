import { lowestBit } from '@shared/base/bits'
import { memoize } from '@shared/base/lists'
import { combinationsOf } from '../weights'

/** A mask and its answer for each of the 512 of a 9×9. On a larger board, masks share places. */
const KNOWN = 1024

/** Each digit plus `by`. */
export const shifted = (mask: number, by: number): number =>
  by >= 0 ? (by < 18 ? mask << by : 0) : by > -18 ? mask >> -by : 0

/** Tables over the masks of the digits from 1 to some size. */
export class DigitSets {
  /** A digit and its mirror add up to this. */
  readonly mirrorSum: number
  /** For each mask, that of its digits' mirrors. Shifted, it gives the partners that make any sum. */
  readonly mirrors: Int32Array
  readonly sums: Uint8Array
  /** By count and total, and then by mask. */
  private readonly made: Int32Array[] = []

  constructor(private readonly size: number) {
    this.mirrorSum = size + 1
    this.mirrors = new Int32Array(2 << size)
    this.sums = new Uint8Array(2 << size)
    for (let mask = 2; mask < 2 << size; mask += 2) {
      const [digit, rest] = [lowestBit(mask), mask & (mask - 1)]
      this.mirrors[mask] = this.mirrors[rest] | (1 << (this.mirrorSum - digit))
      this.sums[mask] = this.sums[rest] + digit
    }
  }

  /** Of the ways to make a total from so many of some digits: the digits that some use and, 16 bits up, those that all do. Both are halved. */
  making(total: number, count: number, digits: number): number {
    const known = (this.made[total * this.size + count - 1] ??= new Int32Array(KNOWN))
    const at = 2 * ((digits >> 1) % (KNOWN / 2))
    if (known[at] !== digits) {
      let some = 0
      let all = digits
      for (const set of combinationsOf(this.size)[count]?.[total] ?? []) {
        if ((set & ~digits) !== 0) continue
        some |= set
        all &= set
      }
      known[at] = digits
      known[at + 1] = (some >> 1) | (all << 15)
    }
    return known[at + 1]
  }
}

export const digitSetsOf = memoize((size: number) => new DigitSets(size))
