import type { Cells } from './layout'

export interface Difference {
  plus: Cells
  minus: Cells
}

/** Groups of cells that do not overlap, to be laid over areas of the board. */
export class Cover {
  /** How many cells of the area each group holds. */
  readonly shares: Int32Array
  private readonly groupAt: Int32Array
  private area: Cells = []

  constructor(
    private readonly groups: readonly Cells[],
    size: number,
  ) {
    // The last share counts the cells that are in no group.
    this.shares = new Int32Array(groups.length + 1)
    this.groupAt = new Int32Array(size * size).fill(groups.length)
    groups.forEach((cells, group) => cells.forEach((cell) => (this.groupAt[cell] = group)))
  }

  layOver(area: Cells): void {
    this.area = area
    this.shares.fill(0)
    for (let i = 0; i < area.length; i++) this.shares[this.groupAt[area[i]]]++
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
    for (const group of taken) {
      if (shares[group] === groups[group].length) continue
      for (const cell of groups[group]) if (!area.includes(cell)) minus.push(cell)
    }
    return { plus: area.filter((cell) => !taken.includes(groupAt[cell])), minus }
  }
}
