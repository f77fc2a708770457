import { cheapest } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import type { Difference } from '../cover'
import type { Peers } from '../peers'
import { LARGEST_DIGIT, MIRROR_SUM, MIRRORS, SUMS } from './digit-sets'
import type { KillerBoard } from './killer-sets'

/** Few groups of cells that all differ. */
function differingGroups(cells: Cells, sight: Peers): Cells[] {
  const grownFrom = (first: number) =>
    cells.reduce(
      (group, cell) =>
        cell !== first && sight.allDiffer([...group, cell]) ? [...group, cell] : group,
      [first],
    )
  const largest = cheapest(cells.map(grownFrom), ({ length }) => -length)
  if (!largest) return []
  return [
    largest,
    ...differingGroups(
      cells.filter((cell) => !largest.includes(cell)),
      sight,
    ),
  ]
}

/** Adds the lowest digit that is no lower than a mask's own, and is not taken yet. */
function withLeast(taken: number, mask: number): number {
  const free = -(mask & -mask) & ~taken
  return taken | (free & -free)
}

/** Each digit, and those up to `slack` above it. */
function raised(digits: number, slack: number): number {
  for (let i = Math.min(slack, LARGEST_DIGIT); i > 0; i--) digits |= digits << 1
  return digits
}

/**
 * Innies and outies, bounded by the least and the most that each group of differing cells can make.
 * It only saves search. A cell that is taken away counts as its mirror.
 */
export class KillerSum {
  readonly cells: Uint8Array
  private readonly groupEnds: Uint8Array
  private readonly plusEnd: number
  private readonly total: number
  /** For each group, its least digits, and the mirrors of its greatest. */
  private readonly lows: Int32Array
  private readonly highs: Int32Array
  /** How far the least is below the total, and the most above it. */
  private rise = 0
  private fall = 0

  constructor({ plus, minus }: Difference, total: number, sight: Peers) {
    const groups = [plus, minus].flatMap((side) => differingGroups(side, sight))
    this.cells = Uint8Array.from(groups.flat())
    this.groupEnds = Uint8Array.from(groups, (_, i) => groups.slice(0, i + 1).flat().length)
    this.plusEnd = plus.length
    this.total = total + MIRROR_SUM * minus.length
    this.lows = new Int32Array(groups.length)
    this.highs = new Int32Array(groups.length)
  }

  /** How far it is from its nearer bound. Below 0, it cannot be met. */
  slack(masks: Int32Array): number {
    const { cells, groupEnds, plusEnd } = this
    let rise = this.total
    let fall = MIRROR_SUM * cells.length - rise
    for (let group = 0, i = 0; group < groupEnds.length; group++) {
      const isTaken = i >= plusEnd
      let least = 0
      let most = 0
      for (const end = groupEnds[group]; i < end; i++) {
        least = withLeast(least, masks[cells[i]])
        most = withLeast(most, MIRRORS[masks[cells[i]]])
      }
      if ((least | most) >> MIRROR_SUM) return -1
      rise -= SUMS[(this.lows[group] = isTaken ? most : least)]
      fall -= SUMS[(this.highs[group] = isTaken ? least : most)]
    }
    return Math.min((this.rise = rise), (this.fall = fall))
  }

  narrow(board: KillerBoard): boolean {
    const { masks } = board
    const slack = this.slack(masks)
    if (slack < 0 || slack >= LARGEST_DIGIT - 1) return slack >= 0
    const { cells, groupEnds, plusEnd, rise, fall } = this
    for (let group = 0, i = 0; group < groupEnds.length; group++) {
      const all = MIRRORS.length - 1
      let allowed = raised(this.lows[group], rise) & MIRRORS[raised(this.highs[group], fall) & all]
      const end = groupEnds[group]
      if (i >= plusEnd) allowed = MIRRORS[allowed]
      for (; i < end; i++) if (!board.keep(cells[i], allowed)) return false
    }
    return true
  }
}
