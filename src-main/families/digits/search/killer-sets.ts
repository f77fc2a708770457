import { countBits, highestBit, lowestBit } from '@shared/base/bits'
import type { Cells } from '@shared/board/values'
import {
  digitsMaking,
  LARGEST_DIGIT,
  MIRROR_SUM,
  MIRRORS,
  shifted,
  withinReach,
} from './digit-sets'

/** Cells that all differ, and what they add up to. */
export interface KillerSet {
  cells: Cells
  total: number
}

/** What a sum needs of the board. */
export interface KillerBoard {
  readonly masks: Int32Array
  keep(cell: number, digits: number): boolean
  /** Takes each of these digits from the cells that see all its places among the first `count` cells. */
  lock(cells: Uint8Array, count: number, digits: number): boolean
}

/** A killer's sets, each a slice of one typed array. */
export class KillerSets {
  private readonly cells: Uint8Array
  private readonly starts: Int32Array
  private readonly totals: Int32Array
  private readonly masks: Int32Array
  /** The unsolved cells of the set in hand. */
  private readonly open = new Uint8Array(LARGEST_DIGIT ** 2 + 1)

  constructor(
    private readonly board: KillerBoard,
    readonly all: readonly KillerSet[],
  ) {
    this.masks = board.masks
    this.cells = Uint8Array.from(all.flatMap(({ cells }) => cells))
    this.starts = new Int32Array(all.length + 1)
    all.forEach(({ cells }, i) => (this.starts[i + 1] = this.starts[i] + cells.length))
    this.totals = Int32Array.from(all, ({ total }) => total)
  }

  /** Once its cells are all solved, a set holds exactly or fails. */
  narrow(set: number): boolean {
    const { masks, cells, open, board } = this
    let owed = this.totals[set]
    let count = 0
    let once = 0
    let twice = 0
    let least = 0
    let most = 0
    // Without a branch, which would be guessed wrong half the time.
    for (let i = this.starts[set], end = this.starts[set + 1]; i < end; i++) {
      const mask = masks[cells[i]]
      const isOpen = -(mask & (mask - 1)) >> 31
      open[count] = cells[i]
      count -= isOpen
      twice |= once & mask & isOpen
      once |= mask & isOpen
      owed -= highestBit(mask) & ~isOpen
      most += highestBit(mask) & isOpen
      least += lowestBit(mask) & isOpen
    }
    if (owed < least || owed > most) return false
    if (count < 2) return count === 0 || board.keep(open[0], 1 << owed)
    if (count < 4) return this.narrowLast(count, owed)
    const made = digitsMaking(owed, count, once)
    const possible = made & 0xffff
    const certain = made >> 16
    const hidden = certain & ~twice
    if (
      possible !== once ||
      hidden !== 0 ||
      Math.min(owed - least, most - owed) < LARGEST_DIGIT - 1
    ) {
      for (let i = 0; i < count; i++) {
        const mask = masks[open[i]]
        const own = mask & hidden
        if ((own & (own - 1)) !== 0) return false
        if (
          !board.keep(
            open[i],
            possible & (own || -1) & withinReach(mask, owed - least, most - owed),
          )
        )
          return false
      }
    }
    return board.lock(open, count, certain & twice)
  }

  /** Keeps just the digits with which a set's last two or three cells can make it up. */
  private narrowLast(count: number, owed: number): boolean {
    const { masks, open, board } = this
    const first = masks[open[0]]
    const mirrored = MIRRORS[masks[open[1]]]
    let firsts = 0
    let seconds = 0
    let thirds = 0
    let certain = ~1
    // With no third cell, that is as if it held 0.
    for (let left = count === 2 ? 1 : masks[open[2]]; left !== 0; left &= left - 1) {
      const bit = left & -left
      const rest = owed - highestBit(bit)
      const repeats =
        bit | (rest & 1 ? 0 : shifted(1, rest >> 1)) | shifted(1, rest - highestBit(bit))
      const own = first & shifted(mirrored, rest - MIRROR_SUM) & ~repeats
      if (own === 0) continue
      const partners = shifted(MIRRORS[own], rest - MIRROR_SUM)
      firsts |= own
      seconds |= partners
      thirds |= bit
      certain &= bit | (countBits(own | partners) === 2 ? own | partners : 0)
    }
    return (
      board.keep(open[0], firsts) &&
      board.keep(open[1], seconds) &&
      (count === 2 || board.keep(open[2], thirds)) &&
      board.lock(open, count, certain)
    )
  }
}
