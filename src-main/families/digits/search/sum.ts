import { countBits, highestBit } from '@shared/base/bits'
import { Propagator } from '@main/solving/propagator'
import type { Peers } from '../peers'
import type { Candidates } from './candidates'
import { digitSetsOf, shifted, type DigitSets } from './digit-sets'
import type { Group } from './groups'

/** Adds the lowest digit that is no lower than a mask's own, and is not taken yet. */
function withLeast(taken: number, mask: number): number {
  const free = -(mask & -mask) & ~taken
  return taken | (free & -free)
}

/** Each digit, and those up to `slack` above it. */
function raised(digits: number, slack: number): number {
  for (; slack > 0; slack--) digits |= digits << 1
  return digits
}

/** The last unsolved cells of the sum in hand, and their weights. */
const open = [0, 0, 0, 0]
const openWeights = [0, 0, 0, 0]

/** Any sum, bounded by the least and the most that each group can make. A cell that is taken away counts as its mirror. */
export class SumPropagator extends Propagator<Candidates> {
  override readonly isDear: boolean
  private readonly sets: DigitSets
  private readonly ends: number[] = []
  private readonly weights: number[] = []
  /** For each group, its least digits, and the mirrors of its greatest. */
  private readonly lows: number[] = []
  private readonly highs: number[] = []
  private readonly reach: number

  constructor(
    groups: readonly Group[],
    private readonly total: number,
    size: number,
    private readonly peers: Peers,
    isDear: boolean,
  ) {
    super(groups.flatMap(({ cells }) => cells))
    this.isDear = isDear
    this.sets = digitSetsOf(size)
    let end = 0
    for (const { cells, weight } of groups) {
      this.ends.push((end += cells.length))
      this.weights.push(weight | 0)
      this.lows.push(0)
      this.highs.push(0)
    }
    this.reach = (size - 1) * Math.max(...this.weights.map(Math.abs))
  }

  narrow(board: Candidates): boolean {
    const { cells, ends, weights, lows, highs } = this
    const { mirrors, sums, mirrorSum } = this.sets
    const { masks } = board
    let owed = this.total
    let rise = 0
    let fall = 0
    let count = 0
    board.steps += 10 + 6 * cells.length
    for (let group = 0, i = 0; group < ends.length; group++) {
      const weight = weights[group]
      let low = 0
      let high = 0
      let known = 0
      const before = count
      for (const end = ends[group]; i < end; i++) {
        const mask = masks[cells[i]]
        const isOpen = -(mask & (mask - 1)) >> 31
        open[count & 3] = cells[i]
        openWeights[count & 3] = weight
        count -= isOpen
        known |= mask & ~isOpen
        low = withLeast(low, mask)
        high = withLeast(high, mirrors[mask])
      }
      if ((low | high) >> mirrorSum) return false
      const least = sums[(lows[group] = low ^ known)]
      const most = (count - before) * mirrorSum - sums[(highs[group] = high ^ mirrors[known])]
      owed -= weight * sums[known]
      rise -= weight * (weight > 0 ? least : most)
      fall += weight * (weight > 0 ? most : least)
    }
    rise += owed
    fall -= owed
    if (rise < 0 || fall < 0) return false
    if (count === 0) return true
    if (count < 4) return this.narrowLast(board, count, owed)
    return (rise >= this.reach && fall >= this.reach) || this.narrowGroups(board, rise, fall)
  }

  private narrowGroups(board: Candidates, rise: number, fall: number): boolean {
    const { cells, ends, weights, lows, highs } = this
    const { mirrors } = this.sets
    const { masks, size } = board
    for (let group = 0, i = 0; group < ends.length; i = ends[group++]) {
      if (lows[group] === 0) continue
      const weight = weights[group]
      const up = (weight > 0 ? rise / weight : fall / -weight) | 0
      const down = (weight > 0 ? fall / weight : rise / -weight) | 0
      let allowed = up < size - 1 ? raised(lows[group], up) : -1
      if (down < size - 1) allowed &= mirrors[raised(highs[group], down) & (mirrors.length - 1)]
      for (const end = ends[group]; i < end; i++) {
        const mask = masks[cells[i]]
        if ((mask & (mask - 1)) !== 0 && !board.keep(cells[i], allowed)) return false
      }
    }
    return true
  }

  /** Tries every way to fill the last three cells or fewer. */
  private narrowLast(board: Candidates, count: number, owed: number): boolean {
    const { masks } = board
    const { peers } = this
    const a = open[0]
    if (count === 1) {
      const digit = owed / openWeights[0]
      return Number.isInteger(digit) && board.keep(a, 1 << digit)
    }
    const b = open[1]
    const c = open[2]
    const { mirrors, mirrorSum } = this.sets
    const wa = openWeights[0]
    const wb = openWeights[1]
    const wc = count === 2 ? 0 : openWeights[2]
    const ab = peers.sees(a, b)
    const ac = count === 3 && peers.sees(a, c)
    const bc = count === 3 && peers.sees(b, c)
    let firsts = 0
    let seconds = 0
    let thirds = 0
    let certain = ~1
    board.steps += 30
    for (let left = count === 2 ? 1 : masks[c]; left !== 0; left &= left - 1) {
      const bit = left & -left
      const rest = owed - wc * highestBit(bit)
      let own = masks[a] & (ac ? ~bit : -1)
      let partners = masks[b] & (bc ? ~bit : -1)
      if (wa === wb && (wa === 1 || wa === -1)) {
        const sum = rest * wa
        own &= shifted(mirrors[partners], sum - mirrorSum)
        if (ab && (sum & 1) === 0) own &= ~shifted(1, sum >> 1)
        partners = shifted(mirrors[own], sum - mirrorSum)
      } else if (wa === -wb && (wa === 1 || wa === -1)) {
        const gap = rest * wa
        own &= ab && gap === 0 ? 0 : shifted(partners, gap)
        partners = shifted(own, -gap)
      } else {
        const theirs = partners
        partners = 0
        for (let digits = own; digits !== 0; digits &= digits - 1) {
          const mine = digits & -digits
          const digit = (rest - wa * highestBit(mine)) / wb
          const match = Number.isInteger(digit) ? shifted(1, digit) & theirs & (ab ? ~mine : -1) : 0
          if (match === 0) own ^= mine
          partners |= match
        }
      }
      if (own === 0) continue
      firsts |= own
      seconds |= partners
      thirds |= bit
      const isOnePair = countBits(own) === 1 || (wa === wb && countBits(own | partners) === 2)
      certain &= bit | (isOnePair ? own | partners : 0)
    }
    return (
      board.keep(a, firsts) &&
      board.keep(b, seconds) &&
      (count === 2 || board.keep(c, thirds)) &&
      board.mustHold(open, certain, count)
    )
  }
}
