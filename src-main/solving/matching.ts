import { lowestBit } from '@shared/base/bits'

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
      if (this.assign(options, item)) continue
      let crowd = 1 << item
      for (let slots = this.crowdedSlots; slots; slots &= slots - 1) {
        crowd |= 1 << this.owner[lowestBit(slots)]
      }
      return crowd
    }
    return 0
  }

  /**
   * After `findCrowd` has matched items to all of their slots, drops the options that no matching
   * uses. Items can change places only within a strongly connected group (Régin's filter).
   * Returns the items that lost any.
   */
  trim(options: Int32Array): number {
    let trimmed = 0
    for (let left = this.taken; left;) {
      const group = this.groupOf(options, left & -left, left)
      left ^= group
      for (let slots = group; slots; slots &= slots - 1) {
        const item = this.owner[lowestBit(slots)]
        if (options[item] & ~group) trimmed |= 1 << item
        options[item] &= group
      }
    }
    return trimmed
  }

  /** After `findCrowd` has matched every item: the fewest, with this one, that have no slot to spare, or 0. */
  fullGroupWith(options: Int32Array, item: number): number {
    let items = 1 << item
    for (let slots = options[item], done = 0; done !== slots;) {
      if (slots & ~this.taken) return 0
      const slot = lowestBit(slots ^ done)
      done |= 1 << slot
      items |= 1 << this.owner[slot]
      slots |= options[this.owner[slot]]
    }
    return items
  }

  /** The slots that `root`'s owner can displace its way to, and back from. */
  private groupOf(options: Int32Array, root: number, within: number): number {
    const { owner } = this
    let ahead = root
    for (let done = 0; done !== ahead && ahead !== within;) {
      const slot = lowestBit(ahead ^ done)
      done |= 1 << slot
      ahead |= options[owner[slot]] & within
    }
    let group = root
    for (let before = 0; before !== group;) {
      before = group
      for (let slots = ahead ^ group; slots; slots &= slots - 1) {
        if (options[owner[lowestBit(slots)]] & group) group |= slots & -slots
      }
    }
    return group
  }

  private assign(options: Int32Array, item: number): boolean {
    const free = options[item] & ~this.taken
    if (free) {
      this.taken |= free & -free
      this.owner[lowestBit(free)] = item
      return true
    }
    for (let untried; (untried = options[item] & ~this.crowdedSlots);) {
      const slot = lowestBit(untried)
      this.crowdedSlots |= 1 << slot
      if (this.assign(options, this.owner[slot])) {
        this.owner[slot] = item
        return true
      }
    }
    return false
  }
}
