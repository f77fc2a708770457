import { lowestBit } from '@shared/bits'
import type { DigitBoard } from '@shared/kinds/digits/board'
import { filled, memoizeWeakly, range } from '@shared/lists'

export type Cells = readonly number[]

/** The part of a cage that lies in one unit, and the rest of that unit. */
export interface Overlap {
  /** A mask of positions in the cage. */
  inside: number
  rest: Cells
}

/** For each cell, the indexes of the groups that hold it. */
function indexesAt(area: number, groups: readonly Cells[]): number[][] {
  const lists = range(area).map((): number[] => [])
  groups.forEach((cells, index) => {
    for (let i = 0; i < cells.length; i++) lists[cells[i]].push(index)
  })
  return lists
}

/** How a board's units lie, worked out once for all the boards that share them. */
export class Layout {
  /** The units that hold every digit. */
  readonly houses: Cells[]
  readonly unitsAt: number[][]
  readonly housesAt: number[][]
  readonly peers: number[][]
  private readonly units: Cells[]
  private readonly sight: Uint8Array

  constructor(
    readonly size: number,
    units: DigitBoard['units'],
  ) {
    const area = size * size
    this.units = units.map((unit) => unit.cells)
    this.houses = this.units.filter((unit) => unit.length === size)
    this.unitsAt = indexesAt(area, this.units)
    this.housesAt = indexesAt(area, this.houses)
    this.sight = new Uint8Array(area * area)
    this.peers = range(area).map((cell) => this.lookFrom(cell))
  }

  /** Records what a cell sees, and lists it. */
  private lookFrom(cell: number): number[] {
    const { sight, size } = this
    const peers: number[] = []
    const from = cell * size * size
    for (const unit of this.unitsAt[cell]) {
      const cells = this.units[unit]
      for (let i = 0; i < cells.length; i++) {
        if (cells[i] === cell || sight[from + cells[i]] === 1) continue
        sight[from + cells[i]] = 1
        peers.push(cells[i])
      }
    }
    return peers
  }

  sees(a: number, b: number): boolean {
    return this.sight[a * this.size * this.size + b] === 1
  }

  allDiffer(cells: Cells): boolean {
    return cells.every((a) => cells.every((b) => a === b || this.sees(a, b)))
  }

  /** The units that hold two or more cells of a cage, which has at most 31. */
  overlaps(cells: Cells): Overlap[] {
    const overlaps: Overlap[] = []
    for (let first = 0; first + 1 < cells.length; first++) {
      const units = this.unitsAt[cells[first]]
      for (let u = 0; u < units.length; u++) {
        let inside = 0
        for (let i = 0; i < cells.length; i++) {
          if (this.unitsAt[cells[i]].includes(units[u])) inside |= 1 << i
        }
        if (inside === 1 << first || lowestBit(inside) !== first) continue
        overlaps.push({
          inside,
          rest: this.units[units[u]].filter((cell) => !cells.includes(cell)),
        })
      }
    }
    return overlaps
  }

  /** Splits cells into few groups, each inside one unit. */
  segments(cells: Cells): Cells[] {
    const { units, unitsAt } = this
    const segments: Cells[] = []
    for (let left = cells; left.length > 0;) {
      const counts = filled(units.length, 0)
      let fullest = unitsAt[left[0]][0]
      for (const cell of left) {
        for (const unit of unitsAt[cell]) if (++counts[unit] > counts[fullest]) fullest = unit
      }
      segments.push(left.filter((cell) => unitsAt[cell].includes(fullest)))
      left = left.filter((cell) => !unitsAt[cell].includes(fullest))
    }
    return segments
  }
}

// The first unit is a row, so it gives the size.
export const layoutOf = memoizeWeakly(
  (units: DigitBoard['units']) => new Layout(units[0].cells.length, units),
)
