import { memoize, range } from '@shared/base/lists'
import { columnsOf, rowsOf, type Unit } from '@shared/board/units'
import type { Cells } from '@shared/board/values'

export interface Difference {
  plus: Cells
  minus: Cells
}

/** Neighbouring rows, or neighbouring columns. */
export interface Run {
  lines: readonly Unit[]
  /** The number of the first, from 1. */
  first: number
  cells: Cells
}

export const runsOf = memoize((size: number): Run[] =>
  [rowsOf(size), columnsOf(size)].flatMap((all) =>
    range(size).flatMap((start) =>
      range(size - start, start + 1).map((end) => {
        const lines = all.slice(start, end)
        return { lines, first: start + 1, cells: lines.flatMap(({ cells }) => cells) }
      }),
    ),
  ),
)

/** Ways to pick the groups that an area takes in. */
export const wholly = (_inside: number, outside: number) => outside === 0
export const mostly = (inside: number, outside: number) => inside > outside
export const partly = (inside: number) => inside > 0

/** Groups of cells that do not overlap, to be laid over areas of the board. */
export class Cover {
  /** How many cells of the area each group holds. */
  readonly shares: Int32Array
  private readonly groupAt: Int32Array
  private area: Cells = []
  private readonly isInside: Uint8Array

  constructor(
    private readonly groups: readonly Cells[],
    size: number,
  ) {
    // The last share counts the cells that are in no group.
    this.shares = new Int32Array(groups.length + 1)
    this.groupAt = new Int32Array(size * size).fill(groups.length)
    this.isInside = new Uint8Array(size * size)
    groups.forEach((cells, group) => cells.forEach((cell) => (this.groupAt[cell] = group)))
  }

  layOver(area: Cells): void {
    this.area = area
    this.shares.fill(0)
    this.isInside.fill(0)
    for (let i = 0; i < area.length; i++) {
      this.shares[this.groupAt[area[i]]]++
      this.isInside[area[i]] = 1
    }
  }

  /** The groups that `isTaken` picks, from their numbers of cells inside the area and out. */
  pick(isTaken: (inside: number, outside: number) => boolean): number[] {
    const { groups, shares } = this
    const taken: number[] = []
    for (let i = 0; i < groups.length; i++) {
      if (isTaken(shares[i], groups[i].length - shares[i])) taken.push(i)
    }
    return taken
  }

  /** How many cells `difference` would give, which is far quicker to tell. */
  lengthOf(taken: readonly number[]): number {
    let length = this.area.length
    for (let i = 0; i < taken.length; i++) {
      length += this.groups[taken[i]].length - 2 * this.shares[taken[i]]
    }
    return length
  }

  /** The least that `lengthOf` can be, whichever groups are taken. */
  leastLength(): number {
    const { groups, shares } = this
    let length = shares[groups.length]
    for (let i = 0; i < groups.length; i++)
      length += Math.min(shares[i], groups[i].length - shares[i])
    return length
  }

  /** `plus` is the area's cells left uncovered (innies) and `minus` is what sticks out (outies). */
  difference(taken: readonly number[]): Difference {
    const { area, groups, shares, groupAt } = this
    const minus: number[] = []
    const isTaken = new Uint8Array(shares.length)
    for (const group of taken) {
      isTaken[group] = 1
      if (shares[group] === groups[group].length) continue
      for (const cell of groups[group]) if (!this.isInside[cell]) minus.push(cell)
    }
    return { plus: area.filter((cell) => !isTaken[groupAt[cell]]), minus }
  }
}
