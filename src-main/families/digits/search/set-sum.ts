import { countBits, highestBit, lowestBit } from '@shared/base/bits'
import type { Cells } from '@shared/board/values'
import { Propagator } from '@main/solving/propagator'
import type { Candidates } from './candidates'
import { digitSetsOf, shifted, type DigitSets } from './digit-sets'

/** The unsolved cells of the sum in hand. */
const open: number[] = Array.from({ length: 17 }, () => 0)

/** The digits that lie no more than `rise` above a mask's lowest, and no more than `fall` below its highest. */
const withinReach = (mask: number, rise: number, fall: number): number =>
  (rise < 14 ? ((mask & -mask) << (rise + 1)) - 1 : -1) &
  (-1 << Math.max(highestBit(mask) - fall, 0))

/** A sum of digits that all differ, as in a killer's cage. */
export class SetPropagator extends Propagator<Candidates> {
  private readonly sets: DigitSets

  constructor(
    cells: Cells,
    private readonly total: number,
    size: number,
  ) {
    super(cells)
    this.sets = digitSetsOf(size)
  }

  narrow(board: Candidates): boolean {
    const { cells } = this
    const { masks } = board
    let owed = this.total
    let count = 0
    let once = 0
    let least = 0
    let most = 0
    // Without a branch, which would be guessed wrong half the time.
    for (let i = 0; i < cells.length; i++) {
      const mask = masks[cells[i]]
      const isOpen = -(mask & (mask - 1)) >> 31
      open[count] = cells[i]
      count -= isOpen
      once |= mask & isOpen
      owed -= highestBit(mask) & ~isOpen
      most += highestBit(mask) & isOpen
      least += lowestBit(mask) & isOpen
    }
    board.steps += 10 + 4 * cells.length
    if (owed < least || owed > most) return false
    if (count < 2) return count === 0 || board.keep(open[0], 1 << owed)
    if (count < 4) return this.narrowLast(board, count, owed)
    const made = this.sets.making(owed, count, once)
    const possible = (made & 0xffff) << 1
    const certain = (made >>> 16) << 1
    const rise = owed - least
    const fall = most - owed
    if (possible !== once || rise < board.size - 1 || fall < board.size - 1) {
      for (let i = 0; i < count; i++)
        if (!board.keep(open[i], possible & withinReach(masks[open[i]], rise, fall))) return false
    }
    return board.mustHold(open, certain, count)
  }

  /** Keeps just the digits with which the last two or three cells can make it up. */
  private narrowLast(board: Candidates, count: number, owed: number): boolean {
    const { masks } = board
    const { mirrors, mirrorSum } = this.sets
    const first = masks[open[0]]
    const mirrored = mirrors[masks[open[1]]]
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
      const own = first & shifted(mirrored, rest - mirrorSum) & ~repeats
      if (own === 0) continue
      const partners = shifted(mirrors[own], rest - mirrorSum)
      firsts |= own
      seconds |= partners
      thirds |= bit
      certain &= bit | (countBits(own | partners) === 2 ? own | partners : 0)
    }
    return (
      board.keep(open[0], firsts) &&
      board.keep(open[1], seconds) &&
      (count === 2 || board.keep(open[2], thirds)) &&
      board.mustHold(open, certain, count)
    )
  }
}
