import type { Clue, DigitBoard } from '@shared/kinds/digits/board'
import { memoize, range } from '@shared/lists'
import { atMost, exactly, negated, type Count, type Literal, type Model } from '../../solving/model'
import { balanceOf, shortened, weightsFor, withLikelyOperator, type Balance } from './counting'
import { diagramOf } from './diagram'
import { layoutOf } from './layout'
import type { Weights } from './measures'

/** A sum or product of more cells than this is counted, since its diagram could be huge. */
const MOST_DIAGRAM_CELLS = 6

export const digitAt = (size: number, cell: number, digit: number): Literal => cell * size + digit

/** The cage's digits spell a path through its diagram, with a variable for each node and edge. */
function addDiagram(model: Model, clue: Clue, size: number): void {
  const { counts, implications } = model
  const fresh = () => ++model.variables
  const layers = diagramOf(clue, size)
  let nodes = layers[0].map(fresh)
  counts.push(exactly(1, nodes))
  layers.forEach((layer, depth) => {
    const nextNodes = layers[depth + 1]?.map(fresh) ?? []
    const arrivals = nextNodes.map((): Literal[] => [])
    const supports = range(size + 1).map((): Literal[] => [])
    layer.forEach((targets, node) => {
      const departures: Literal[] = []
      implications.push({ premise: nodes[node], anyOf: departures })
      targets.forEach((next, digit) => {
        if (next < 0) return
        const edge = fresh()
        const consequences = [digitAt(size, clue.cells[depth], digit), nodes[node], nextNodes[next]]
        for (const literal of consequences)
          if (literal) implications.push({ premise: edge, anyOf: [literal] })
        for (const list of [departures, supports[digit], arrivals[next]]) list?.push(edge)
      })
    })
    for (const digit of range(size, 1)) {
      implications.push({
        premise: digitAt(size, clue.cells[depth], digit),
        anyOf: supports[digit],
      })
    }
    nextNodes.forEach((premise, node) => implications.push({ premise, anyOf: arrivals[node] }))
    counts.push(atMost(1, supports.flat()))
    nodes = nextNodes
  })
}

/** For some weights and a cell, literals for "weighs at least 1", "at least 2" and so on. */
type Tallies = (weights: Weights) => (cell: number) => Literal[]

const talliesIn = (model: Model, size: number): Tallies =>
  memoize((weights: Weights) =>
    memoize((cell: number) =>
      range(Math.max(...weights), 1).map((level) => {
        const atLeast = ++model.variables
        const heavy: Literal[] = []
        const light: Literal[] = []
        for (const digit of range(size, 1)) {
          const isHeavy = weights[digit] >= level
          const premise = digitAt(size, cell, digit)
          model.implications.push({ premise, anyOf: [isHeavy ? atLeast : -atLeast] })
          ;(isHeavy ? heavy : light).push(premise)
        }
        model.implications.push({ premise: atLeast, anyOf: heavy })
        model.implications.push({ premise: -atLeast, anyOf: light })
        if (level > 1) model.implications.push({ premise: atLeast, anyOf: [atLeast - 1] })
        return atLeast
      }),
    ),
  )

function countsOf({ op, plus, minus, totals }: Balance, size: number, tallies: Tallies): Count[] {
  return weightsFor(op, size).map((weights, i) => {
    const taken = negated(minus.flatMap(tallies(weights)))
    const literals = [...plus.flatMap(tallies(weights)), ...taken]
    const total = totals[i] + taken.length
    return total < 0 || total > literals.length ? exactly(1, []) : exactly(total, literals)
  })
}

function addClues(model: Model, { size, units, clues }: DigitBoard): void {
  const layout = layoutOf(units)
  const tallies = talliesIn(model, size)
  for (const given of clues) {
    const clue = withLikelyOperator(given, layout)
    if (!clue) {
      model.counts.push(exactly(1, []))
    } else if (clue.cells.length > MOST_DIAGRAM_CELLS && (clue.op === '+' || clue.op === '*')) {
      const balance = shortened(balanceOf(clue.op, clue, size), layout)
      model.counts.push(...countsOf(balance, size, tallies))
    } else {
      addDiagram(model, clue, size)
    }
  }
}

export function digitModel(board: DigitBoard): Model {
  const { size, givens, units, clues } = board
  const digits = range(size, 1)
  const cells = range(size * size)
  const at = (cell: number, digit: number) => digitAt(size, cell, digit)
  const model: Model = {
    variables: size ** 3,
    counts: cells.map((cell) =>
      exactly(
        1,
        digits.map((digit) => at(cell, digit)),
      ),
    ),
    implications: [],
    decode: (isTrue) => cells.map((cell) => digits.find((digit) => isTrue(at(cell, digit))) ?? 0),
    identify: (solution) => solution.map((digit, cell) => at(cell, digit)),
  }
  givens.forEach((digit, cell) => digit && model.counts.push(exactly(1, [at(cell, digit)])))
  for (const group of [...units, ...clues.filter(({ distinct }) => distinct)]) {
    // More cells than digits is a pigeonhole, which clauses take an age to refute.
    if (group.cells.length > size) model.counts.push(exactly(1, []))
    const rule = group.cells.length === size ? exactly : atMost
    for (const digit of digits)
      model.counts.push(
        rule(
          1,
          group.cells.map((cell) => at(cell, digit)),
        ),
      )
  }
  addClues(model, board)
  return model
}
