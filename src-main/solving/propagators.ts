import { bitsOf, countBits, hasOneBit, highestBit, maskOf } from '@shared/base/bits'
import { memoize, memoizeWeakly } from '@shared/base/lists'
import {
  scopeOf,
  type AllDifferent,
  type Automaton,
  type Bars,
  type CellCount,
  type Domain,
  type Pair,
  type Primitive,
} from '@shared/board/primitives'
import { CasesPropagator } from './cases-propagator'
import { diagramOf, type Diagram } from './diagram'
import { Propagator, type Domains } from './propagator'
import {
  ConnectedPropagator,
  PiecePropagator,
  UnlikeCountsPropagator,
  UnlikeShapesPropagator,
} from './shape-propagators'
import { SumPropagator } from './sum-propagator'
import { UnionTable } from './union-table'

class AllDifferentPropagator extends Propagator {
  constructor(private readonly different: AllDifferent) {
    super(different.cells)
  }

  narrow(domains: Domains): boolean {
    const { cells } = this
    const { masks } = domains
    let known = 0
    let once = 0
    let twice = 0
    for (let i = 0; i < cells.length; i++) {
      const mask = masks[cells[i]]
      if (hasOneBit(mask) && known & mask) return false
      if (hasOneBit(mask)) known |= mask
      twice |= once & mask
      once |= mask
    }
    domains.steps += 4 * cells.length
    const { values = 0 } = this.different
    if (values & ~once) return false
    for (let i = 0; i < cells.length; i++) {
      const mask = masks[cells[i]]
      if (hasOneBit(mask)) continue
      const alone = mask & values & ~twice
      if (alone & (alone - 1) || !domains.keep(cells[i], alone || ~known)) return false
    }
    return true
  }
}

class BarsPropagator extends Propagator {
  override readonly isThorough = true

  constructor(private readonly bars: Bars) {
    super(bars.cells)
  }

  narrow(domains: Domains): boolean {
    const mask = domains.masks[this.cells[0]]
    if (!hasOneBit(mask)) return true
    const barred = this.bars.barred(highestBit(mask))
    domains.steps += barred.length
    for (let i = 0; i < barred.length; i++) if (!domains.keep(barred[i], ~mask)) return false
    return true
  }
}

class CountPropagator extends Propagator {
  constructor(private readonly count: CellCount) {
    super(scopeOf(count))
  }

  narrow(domains: Domains): boolean {
    const { cells, values, min, max, when } = this.count
    const { masks } = domains
    let sure = 0
    let possible = 0
    for (let i = 0; i < cells.length; i++) {
      if (masks[cells[i]] & values) possible++
      if (!(masks[cells[i]] & ~values)) sure++
    }
    domains.steps += 2 * cells.length
    if (sure > max || possible < min)
      return when !== undefined && domains.keep(when.cell, ~when.values)
    if (when && masks[when.cell] & ~when.values) return true
    if (sure < max && possible > min)
      return sure > 0 || min === 0 || !hasOneBit(values) || domains.mustHold(cells, values)
    const kept = sure === max ? ~values : values
    for (let i = 0; i < cells.length; i++) {
      if (masks[cells[i]] & values && masks[cells[i]] & ~values) domains.keep(cells[i], kept)
    }
    return true
  }
}

/** For any values of either cell of a pair, those that the other may have. */
const relationOf = memoizeWeakly((allows: Pair['allows']) =>
  memoize((values: number) =>
    memoize((areApart: boolean) => {
      const tableOf = (goes: Pair['allows']) =>
        new UnionTable(highestBit(values), (own) =>
          maskOf(
            bitsOf(values).filter((other) => goes(own, other) && !(areApart && own === other)),
          ),
        )
      const forwards = tableOf(allows)
      const isSparse = bitsOf(values).every((value) => countBits(forwards.of(1 << value)) <= 2)
      return { forwards, backwards: tableOf((own, other) => allows(other, own)), isSparse }
    }),
  ),
)

class PairPropagator extends Propagator {
  override readonly isThorough: boolean
  private readonly forwards: UnionTable
  private readonly backwards: UnionTable
  /** With few partners for each value, it is worth asking whether some value is in every pairing. */
  private readonly isSparse: boolean

  constructor({ cells, allows }: Pair, { values, differ }: Domain) {
    super(cells)
    const relation = relationOf(allows)(values)(differ?.(...cells) ?? false)
    this.forwards = relation.forwards
    this.backwards = relation.backwards
    this.isSparse = relation.isSparse
    this.isThorough = !relation.isSparse
  }

  narrow(domains: Domains): boolean {
    const { cells, forwards } = this
    const firsts = domains.masks[cells[0]] & this.backwards.of(domains.masks[cells[1]])
    const seconds = domains.masks[cells[1]] & forwards.of(firsts)
    domains.steps += 6
    if (!domains.keep(cells[0], firsts) || !domains.keep(cells[1], seconds)) return false
    if (!this.isSparse || hasOneBit(firsts) || hasOneBit(seconds)) return true
    let certain = ~0
    for (let left = firsts; left !== 0 && certain !== 0; left &= left - 1) {
      const matches = forwards.of(left & -left) & seconds
      certain &= (left & -left) | (hasOneBit(matches) ? matches : 0)
    }
    return certain === 0 || domains.mustHold(cells, certain)
  }
}

/** Keeps the values on some path through an automaton's diagram. */
class AutomatonPropagator extends Propagator {
  private layers: Diagram = []
  /** For each node: 0 if not yet seen, else 1 + whether a path goes on from it to the end. */
  private marks: Uint8Array[] = []
  private readonly supported: Int32Array

  constructor(
    private readonly automaton: Automaton,
    private readonly values: number,
  ) {
    super(automaton.cells)
    this.supported = new Int32Array(automaton.cells.length)
  }

  narrow(domains: Domains): boolean {
    if (this.layers.length === 0) {
      this.layers = diagramOf(this.automaton, this.values, domains.budget)
      this.marks = this.layers.map((layer) => new Uint8Array(layer.length))
    }
    const { cells, marks, supported } = this
    supported.fill(0)
    for (let i = 0; i < marks.length; i++) marks[i].fill(0)
    if (marks[0].length === 0 || !this.leadsOn(domains, 0, 0)) return false
    for (let i = 0; i < cells.length; i++) if (!domains.keep(cells[i], supported[i])) return false
    return true
  }

  private leadsOn(domains: Domains, depth: number, node: number): boolean {
    if (depth === this.cells.length) return true
    const marks = this.marks[depth]
    if (marks[node] !== 0) return marks[node] === 2
    const edges = this.layers[depth][node]
    const mask = domains.masks[this.cells[depth]]
    let values = 0
    for (let value = 0; value < edges.length; value++) {
      if (((mask >> value) & 1) === 0 || edges[value] < 0) continue
      if (this.leadsOn(domains, depth + 1, edges[value])) values |= 1 << value
    }
    domains.steps += 3 * edges.length
    this.supported[depth] |= values
    marks[node] = values === 0 ? 1 : 2
    return values !== 0
  }
}

export function propagatorOf(primitive: Primitive, domain: Domain): Propagator {
  const { grid, values } = domain
  switch (primitive.type) {
    case 'allDifferent':
      return new AllDifferentPropagator(primitive)
    case 'bars':
      return new BarsPropagator(primitive)
    case 'count':
      return new CountPropagator(primitive)
    case 'pair':
      return new PairPropagator(primitive, domain)
    case 'sum':
      return new SumPropagator(primitive, domain)
    case 'cases':
      return new CasesPropagator(primitive, domain)
    case 'automaton':
      return new AutomatonPropagator(primitive, values)
    case 'connected':
      return new ConnectedPropagator(primitive, grid)
    case 'piece':
      return new PiecePropagator(primitive, grid)
    case 'unlike':
      return primitive.by === 'shape'
        ? new UnlikeShapesPropagator(primitive, grid)
        : new UnlikeCountsPropagator(primitive)
  }
}
