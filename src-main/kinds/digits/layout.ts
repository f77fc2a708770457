import type { DigitBoard } from '@shared/kinds/digits/board'
import { cheapest, memoizeWeakly, range } from '@shared/lists'

export type Cells = readonly number[]

/** The part of a cage that lies in one unit, and the rest of that unit. */
export interface Overlap {
  /** A mask of positions in the cage. */
  inside: number
  rest: Cells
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
    const cells = range(size * size)
    const indexesAt = (groups: Cells[]) => {
      const lists = cells.map((): number[] => [])
      groups.forEach((group, index) => group.forEach((cell) => lists[cell].push(index)))
      return lists
    }
    this.units = units.map((unit) => unit.cells)
    this.houses = this.units.filter((unit) => unit.length === size)
    this.unitsAt = indexesAt(this.units)
    this.housesAt = indexesAt(this.houses)
    this.sight = new Uint8Array(cells.length ** 2)
    for (const unit of this.units)
      for (const a of unit) for (const b of unit) this.sight[a * cells.length + b] = +(a !== b)
    this.peers = cells.map((a) => cells.filter((b) => this.sees(a, b)))
  }

  sees(a: number, b: number): boolean {
    return this.sight[a * this.size * this.size + b] === 1
  }

  allDiffer(cells: Cells): boolean {
    return cells.every((a) => cells.every((b) => a === b || this.sees(a, b)))
  }

  /** The units that hold two or more cells of a cage, which has at most 31. */
  overlaps(cells: Cells): Overlap[] {
    const insides = new Map<number, number>()
    cells.forEach((cell, i) => {
      for (const unit of this.unitsAt[cell]) insides.set(unit, (insides.get(unit) ?? 0) | (1 << i))
    })
    const overlaps: Overlap[] = []
    insides.forEach((inside, unit) => {
      if ((inside & (inside - 1)) === 0) return
      overlaps.push({ inside, rest: this.units[unit].filter((cell) => !cells.includes(cell)) })
    })
    return overlaps
  }

  /** Splits cells into few groups, each inside one unit. */
  segments(cells: Cells): Cells[] {
    const left = new Set(cells)
    const segments: Cells[] = []
    while (left.size > 0) {
      const counts = this.units.map(() => 0)
      for (const cell of left) for (const unit of this.unitsAt[cell]) counts[unit]++
      const fullest = cheapest(counts.keys(), (unit) => -counts[unit]) ?? 0
      segments.push(this.units[fullest].filter((cell) => left.delete(cell)))
    }
    return segments
  }
}

// The first unit is a row, so it gives the size.
export const layoutOf = memoizeWeakly(
  (units: DigitBoard['units']) => new Layout(units[0].cells.length, units),
)
