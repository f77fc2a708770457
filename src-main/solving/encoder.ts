import { bitsOf, hasBit, hasOneBit, highestBit } from '@shared/base/bits'
import { cellsOf } from '@shared/base/grid'
import { memoize, range, sum } from '@shared/base/lists'
import type {
  AllDifferent,
  Automaton,
  Bars,
  Cases,
  CellCount,
  Connected,
  Pair,
  Primitive,
  Statement,
  Sum,
} from '@shared/board/primitives'
import type { Budget } from './budget'
import { diagramOf } from './diagram'
import { atMost, exactly, type Assignment, type CellModel, type Literal } from './model'
import { ShapeEncoder } from './shape-encoder'
import { graphOf } from './shape-propagators'

/** What the parts of a model take, with their copies in a solver. */
const BYTES = { variable: 400, rule: 120, literal: 20 }

/** Each way to choose some of the positions in a list. */
const choicesOf: (length: number) => (size: number) => number[][] = memoize((length: number) =>
  memoize((size: number): number[][] =>
    size <= 0
      ? [[]]
      : range(length).flatMap((last) => choicesOf(last)(size - 1).map((rest) => [...rest, last])),
  ),
)

/** Its state is what the cells still to come must add up to, and it dies once that is out of reach. */
function automatonOf({ cells, weights, total }: Sum, values: number[]): Automaton<number> {
  const ends = weights.map((weight) => [weight * values[0], weight * values[values.length - 1]])
  const [least, most] = [Math.min, Math.max].map((pick) =>
    range(cells.length + 1).map((from) => sum(ends.slice(from).map((each) => pick(...each)))),
  )
  return {
    type: 'automaton',
    cells,
    start: total,
    step(owed, value, position) {
      const rest = owed - value * weights[position]
      return rest >= least[position + 1] && rest <= most[position + 1] ? rest : null
    },
    accepts: (owed) => owed === 0,
  }
}

/** Turns primitives into a model. A cell has a variable for each value, or just one if it has two. */
export class Encoder {
  readonly model: CellModel
  private readonly values: number[]
  private readonly shapes: ShapeEncoder
  private readonly weighed = { counts: 0, implications: 0, literals: 0 }

  constructor(
    private readonly statement: Omit<Statement, 'rules'>,
    private readonly budget?: Budget,
  ) {
    const { grid, solutionOf, valuesOf } = statement
    const cells = cellsOf(grid)
    const values = (this.values = bitsOf(statement.values))
    this.shapes = new ShapeEncoder(this, grid)
    const isBinary = values.length === 2
    const places: number[] = []
    values.forEach((value, place) => (places[value] = place + 1))
    const literalOf = (cell: number, value: number): Literal =>
      isBinary ? (value === values[1] ? cell + 1 : -cell - 1) : cell * values.length + places[value]
    const valueIn = (cell: number, isTrue: Assignment) =>
      values.findLast((value) => isTrue(literalOf(cell, value))) ?? values[0]
    const literalsOf = (cell: number, mask: number) =>
      bitsOf(mask).map((value) => literalOf(cell, value))
    const barred = cells.flatMap((cell) => literalsOf(cell, statement.values & ~this.openTo(cell)))
    this.model = {
      variables: cells.length * (isBinary ? 1 : values.length),
      counts: [
        ...(barred.length > 0 ? [atMost(0, barred)] : []),
        ...(isBinary ? [] : cells.map((cell) => exactly(1, literalsOf(cell, this.openTo(cell))))),
      ],
      implications: [],
      connections: [],
      free: isBinary ? range(cells.length, 1) : [],
      literalOf,
      decode: (isTrue) => solutionOf(cells.map((cell) => valueIn(cell, isTrue))),
      identify: (solution) => valuesOf(solution).map((value, cell) => literalOf(cell, value)),
    }
  }

  /** Stops the building once time is up, or the model is too large to solve. */
  checkRoom(): void {
    const { weighed, budget } = this
    if (!budget) return
    const { variables, counts, implications } = this.model
    while (weighed.counts < counts.length)
      weighed.literals += counts[weighed.counts++].literals.length
    while (weighed.implications < implications.length)
      weighed.literals += implications[weighed.implications++].anyOf.length
    budget.checkRoom(
      BYTES.variable * variables +
        BYTES.rule * (counts.length + implications.length) +
        BYTES.literal * weighed.literals,
    )
  }

  add(primitive: Primitive): void {
    this.checkRoom()
    switch (primitive.type) {
      case 'allDifferent':
        return this.addAllDifferent(primitive)
      case 'bars':
        return this.addBars(primitive)
      case 'count':
        return this.addCount(primitive)
      case 'pair':
        return this.addPair(primitive)
      case 'sum':
        return this.addAutomaton(automatonOf(primitive, this.values))
      case 'cases':
        return this.addCases(primitive)
      case 'automaton':
        return this.addAutomaton(primitive)
      case 'connected':
        return this.addConnected(primitive)
      case 'piece':
        return this.shapes.addPiece(primitive)
      case 'unlike':
        return this.shapes.addUnlike(primitive)
    }
  }

  private openTo(cell: number): number {
    return this.statement.candidates?.[cell] ?? this.statement.values
  }

  readonly fresh = (): Literal => ++this.model.variables

  /** A literal that is true just when the cell holds one of these values. */
  holds(cell: number, values: number): Literal {
    const { literalOf, implications, counts } = this.model
    const mask = values & this.statement.values
    if (hasOneBit(mask)) return literalOf(cell, highestBit(mask))
    const inside = bitsOf(mask)
    const literal = this.fresh()
    const literals = inside.map((value) => literalOf(cell, value))
    for (const premise of literals) implications.push({ premise, anyOf: [literal] })
    if (inside.length > 0) implications.push({ premise: literal, anyOf: literals })
    else counts.push(atMost(0, [literal]))
    return literal
  }

  private addAllDifferent({ cells }: AllDifferent): void {
    const { counts, literalOf } = this.model
    const values = bitsOf(cells.reduce((all, cell) => all | this.openTo(cell), 0))
    // More cells than values is a pigeonhole, which clauses take an age to refute.
    if (cells.length > values.length) counts.push(exactly(1, []))
    const limit = cells.length === values.length ? exactly : atMost
    const placesOf = (value: number) => cells.map((cell) => literalOf(cell, value))
    for (const value of values) counts.push(limit(1, placesOf(value)))
  }

  /** Cells bar each other alike, so each pair is stated from its first. */
  private addBars({ cells: [cell], barred }: Bars): void {
    const { counts, literalOf } = this.model
    for (const value of bitsOf(this.openTo(cell)))
      for (const other of barred(value))
        if (other > cell && hasBit(this.openTo(other), value))
          counts.push(atMost(1, [literalOf(cell, value), literalOf(other, value)]))
  }

  private addCount({ cells, values, min, max, when }: CellCount): void {
    const literals = cells.map((cell) => this.holds(cell, values))
    if (!when) return void this.model.counts.push({ literals, min, max })
    const premise = this.holds(when.cell, when.values)
    const { implications } = this.model
    for (const choice of choicesOf(literals.length)(literals.length - min + 1))
      implications.push({ premise, anyOf: choice.map((i) => literals[i]) })
    for (const choice of choicesOf(literals.length)(max + 1))
      implications.push({ premise, anyOf: choice.map((i) => -literals[i]) })
  }

  private addPair({ cells, allows }: Pair): void {
    const { literalOf, implications } = this.model
    for (const own of [0, 1]) {
      for (const value of this.values) {
        const partners = this.values.filter((each) =>
          own === 0 ? allows(value, each) : allows(each, value),
        )
        const anyOf = partners.map((partner) => literalOf(cells[1 - own], partner))
        implications.push({ premise: literalOf(cells[own], value), anyOf })
      }
    }
  }

  private addCases({ cells, rows }: Cases): void {
    const { counts, implications, literalOf } = this.model
    const chosen = rows.map(this.fresh)
    counts.push(exactly(1, chosen))
    cells.forEach((cell, i) => {
      this.checkRoom()
      const holds = memoize((mask: number) => this.holds(cell, mask))
      rows.forEach((row, at) => implications.push({ premise: chosen[at], anyOf: [holds(row[i])] }))
      for (const value of this.values) {
        const anyOf = chosen.filter((_, at) => hasBit(rows[at][i], value))
        implications.push({ premise: literalOf(cell, value), anyOf })
      }
    })
  }

  /** The values spell a path through the diagram, with a variable for each node and edge. */
  private addAutomaton(automaton: Automaton): void {
    const { counts, implications, literalOf } = this.model
    if (automaton.cells.length === 0) {
      if (!automaton.accepts(automaton.start)) counts.push(exactly(1, []))
      return
    }
    const layers = diagramOf(automaton, this.statement.values, this.budget)
    let nodes = layers[0].map(this.fresh)
    counts.push(exactly(1, nodes))
    layers.forEach((layer, depth) => {
      this.checkRoom()
      const cell = automaton.cells[depth]
      const nextNodes = layers[depth + 1]?.map(this.fresh) ?? []
      const arrivals = nextNodes.map((): Literal[] => [])
      const supports = range(highestBit(this.statement.values) + 1).map((): Literal[] => [])
      layer.forEach((targets, node) => {
        const departures: Literal[] = []
        implications.push({ premise: nodes[node], anyOf: departures })
        targets.forEach((next, value) => {
          if (next < 0) return
          const edge = this.fresh()
          for (const literal of [literalOf(cell, value), nodes[node], nextNodes[next]])
            if (literal) implications.push({ premise: edge, anyOf: [literal] })
          for (const list of [departures, supports[value], arrivals[next]]) list?.push(edge)
        })
      })
      for (const value of this.values)
        implications.push({ premise: literalOf(cell, value), anyOf: supports[value] })
      nextNodes.forEach((premise, node) => implications.push({ premise, anyOf: arrivals[node] }))
      counts.push(atMost(1, supports.flat()))
      nodes = nextNodes
    })
  }

  private addConnected(connected: Connected): void {
    this.model.connections.push({
      literals: connected.cells.map((cell) => this.holds(cell, connected.values)),
      neighbours: graphOf(connected, this.statement.grid),
    })
  }
}

export function modelOf(statement: Statement, budget?: Budget): CellModel {
  const encoder = new Encoder(statement, budget)
  for (const { primitives } of statement.rules) for (const each of primitives) encoder.add(each)
  return encoder.model
}
