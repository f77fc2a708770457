import type { Clue, DigitBoard } from '@shared/kinds/digits/board'
import { range } from '@shared/lists'
import { atMost, exactly, type Literal, type Model } from '../../solving/model'
import { diagramOf } from './diagram'

export const digitAt = (size: number, cell: number, digit: number): Literal => cell * size + digit

/** The cage's digits spell a path through its diagram, with a variable for each node and edge. */
function addClue(model: Model, clue: Clue, size: number): void {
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

export function digitModel({ size, givens, units, clues }: DigitBoard): Model {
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
  for (const clue of clues) addClue(model, clue, size)
  return model
}
