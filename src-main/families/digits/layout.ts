import { lowestBit } from '@shared/base/bits'
import { square } from '@shared/base/grid'
import { filled, memoizeWeakly } from '@shared/base/lists'
import type { Domain, Primitive, StatedRule } from '@shared/board/primitives'
import { isRegion, type Unit } from '@shared/board/units'
import type { Cells } from '@shared/board/values'
import type { Constraint } from '@shared/constraints'
import type { CluedCage } from '@shared/constraints/cage/cage'
import { describeConstraint, rulesFrom } from '@shared/constraints/lists'
import { allDigits, type DigitBoard } from '@shared/families/digits/board'
import { indexesAt, Peers } from './peers'

/** The part of a cage that lies in one unit, and the rest of that unit. */
export interface Overlap {
  /** A mask of positions in the cage. */
  inside: number
  rest: Cells
}

/** The first unit is a row, which gives the size. */
const peersIn = memoizeWeakly((units: readonly Unit[]) =>
  Peers.of(units[0].cells.length ** 2, units),
)

/** How a board's units and constraints lie, worked out once for all the boards that share them. */
export class DigitLayout {
  readonly domain: Domain
  /** The board's own units, and then each set of cells that a constraint keeps different. */
  readonly units: readonly Unit[]
  /** Each constraint, with its name and its rules. */
  readonly sources: readonly { constraint: Constraint; name: string; rules: StatedRule[] }[]
  /** The constraints' rules, and those of their primitives that the units do not cover. */
  readonly rules: readonly StatedRule[]
  readonly primitives: readonly Primitive[]
  /** The units that hold every digit. */
  readonly houses: Cells[]
  /** The boxes or regions among those. No two overlap. */
  readonly regions: Unit[]
  readonly unitsAt: number[][]
  readonly housesAt: number[][]
  readonly peers: Peers
  /** Without those that the constraints add. */
  readonly plainPeers: Peers

  constructor(
    readonly size: number,
    units: readonly Unit[],
    constraints: readonly Constraint[],
  ) {
    const grid = square(size)
    this.sources = constraints.map((constraint) => ({
      constraint,
      name: describeConstraint(grid, constraint).text,
      rules: rulesFrom(constraint, { size, units, constraints }),
    }))
    this.rules = this.sources.flatMap(({ rules }) => rules)
    const extras = this.sources.flatMap(({ name, rules }) =>
      rules
        .flatMap(({ primitives }) => primitives)
        .flatMap(({ type, cells }): Unit[] =>
          type === 'allDifferent' ? [{ type: 'extra', name, cells }] : [],
        ),
    )
    this.primitives = this.rules.flatMap(({ primitives }) =>
      primitives.filter(({ type }) => type !== 'allDifferent'),
    )
    this.units = [...units, ...extras]
    const houses = this.units.filter(({ cells }) => cells.length === size)
    this.houses = houses.map(({ cells }) => cells)
    this.regions = houses.filter(isRegion)
    this.unitsAt = indexesAt(
      size * size,
      this.units.map(({ cells }) => cells),
    )
    this.housesAt = indexesAt(size * size, this.houses)
    this.plainPeers = peersIn(units)
    const peers = (this.peers = this.plainPeers.with(extras))
    this.domain = { grid, values: allDigits(size), differ: (a, b) => peers.sees(a, b) }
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
          rest: this.units[units[u]].cells.filter((cell) => !cells.includes(cell)),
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

const layouts = memoizeWeakly(
  (_units: DigitBoard['units']) => new WeakMap<DigitBoard['constraints'], DigitLayout>(),
)

export function layoutOf({ size, units, constraints }: DigitBoard): DigitLayout {
  const known = layouts(units)
  const layout = known.get(constraints) ?? new DigitLayout(size, units, constraints)
  known.set(constraints, layout)
  return layout
}

export const distinctCages = ({ cages }: DigitBoard): CluedCage[] =>
  cages.filter(({ distinct }) => distinct)

/** Every set of cells in which no digit repeats. */
export const groupsOf = (board: DigitBoard): { cells: Cells }[] => [
  ...layoutOf(board).units,
  ...distinctCages(board),
]
