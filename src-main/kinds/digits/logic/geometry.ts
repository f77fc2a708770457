import type { DigitBoard } from '@shared/kinds/digits/board'
import { cageName } from '@shared/kinds/digits/cages'
import { memoizeWeakly, range } from '@shared/lists'
import type { Unit } from '@shared/units'

/** Cells that all hold different digits: a unit, or a killer cage. */
export interface Group {
  name: string
  cells: readonly number[]
}

/** Which cells constrain which. It depends on the units and cages, and not on the givens. */
export class Geometry {
  /** The units that hold every digit. Boxes and regions come first, as people look there first. */
  readonly houses: readonly Unit[]
  readonly groups: readonly Group[]
  /** For each cell, indexes into `houses`. */
  readonly housesAt: number[][]
  /** For each cell, the cells that cannot hold the same digit. */
  readonly peers: number[][]
  private readonly area: number
  private readonly sight: Uint8Array

  constructor(
    readonly size: number,
    units: readonly Unit[],
    cages: readonly Group[],
  ) {
    const area = (this.area = size * size)
    const sight = (this.sight = new Uint8Array(area * area))
    const areasFirst = [...units.filter((unit) => !isLine(unit)), ...units.filter(isLine)]
    this.houses = areasFirst.filter(({ cells }) => cells.length === size)
    this.groups = [...areasFirst, ...cages]
    this.housesAt = range(area).map(() => [])
    this.houses.forEach(({ cells }, house) => cells.forEach((at) => this.housesAt[at].push(house)))
    this.peers = range(area).map(() => [])
    for (const { cells } of this.groups) {
      for (const a of cells) {
        for (const b of cells) {
          if (a === b || sight[a * area + b]) continue
          sight[a * area + b] = 1
          this.peers[a].push(b)
        }
      }
    }
  }

  sees(a: number, b: number): boolean {
    return this.sight[a * this.area + b] === 1
  }
}

export const isLine = ({ type }: Unit): boolean => type === 'row' || type === 'column'

// The first unit is a row, so it gives the size.
const uncaged = memoizeWeakly(
  (units: DigitBoard['units']) => new Geometry(units[0].cells.length, units, []),
)

export function geometryOf({ size, units, clues }: DigitBoard): Geometry {
  const cages = clues
    .filter(({ distinct }) => distinct)
    .map((clue) => ({ name: cageName(size, clue), cells: clue.cells }))
  return cages.length > 0 ? new Geometry(size, units, cages) : uncaged(units)
}
