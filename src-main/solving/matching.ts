import { lowestBit } from '@shared/bits'

/** Gives each of up to 31 items a slot of its own, where `options[item]` is a mask of slots. */
export class Matcher {
  /** After a failure, the slots that the crowded items compete for. */
  crowdedSlots = 0
  private taken = 0
  private readonly owner = new Int8Array(32)

  /** Returns 0 if every item in the mask fits, or else a set of items that have too few slots. */
  findCrowd(options: Int32Array, items: number): number {
    this.taken = 0
    for (; items; items &= items - 1) {
      const item = lowestBit(items)
      this.crowdedSlots = 0
      if (this.seat(options, item)) continue
      let crowd = 1 << item
      for (let slots = this.crowdedSlots; slots; slots &= slots - 1) {
        crowd |= 1 << this.owner[lowestBit(slots)]
      }
      return crowd
    }
    return 0
  }

  private seat(options: Int32Array, item: number): boolean {
    const free = options[item] & ~this.taken
    if (free) {
      this.taken |= free & -free
      this.owner[lowestBit(free)] = item
      return true
    }
    for (let untried; (untried = options[item] & ~this.crowdedSlots);) {
      const slot = lowestBit(untried)
      this.crowdedSlots |= 1 << slot
      if (this.seat(options, this.owner[slot])) {
        this.owner[slot] = item
        return true
      }
    }
    return false
  }
}
