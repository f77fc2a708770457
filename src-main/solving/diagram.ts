import { hasBit, highestBit } from '@shared/base/bits'
import { range } from '@shared/base/lists'
import type { Automaton } from '@shared/board/primitives'
import type { Budget } from './budget'

/**
 * An automaton unrolled along its cells, which stays small where a table of every filling would
 * not. `layers[i][node][value]` is a node of the next layer, or -1 if the value leads nowhere.
 * The first layer is empty if nothing is accepted.
 */
export type Diagram = number[][][]

const DEAD = -1
const STATE_BYTES = 500

export function diagramOf(automaton: Automaton, values: number, budget?: Budget): Diagram {
  const { length } = automaton.cells
  const layers: Diagram = range(length).map(() => [])
  const byState = range(length).map(() => new Map<string, number>())
  const byEdges = range(length).map(() => new Map<string, number>())
  let states = 0

  function nodeFor(depth: number, state: unknown): number {
    if (state === null) return DEAD
    if (depth === length) return automaton.accepts(state) ? 0 : DEAD
    const key = JSON.stringify(state)
    const known = byState[depth].get(key)
    if (known !== undefined) return known
    budget?.checkRoom(++states * STATE_BYTES)
    const edges = range(highestBit(values) + 1).map((value) =>
      hasBit(values, value) ? nodeFor(depth + 1, automaton.step(state, value, depth)) : DEAD,
    )
    let node = DEAD
    if (edges.some((next) => next !== DEAD)) {
      node = byEdges[depth].get(String(edges)) ?? layers[depth].push(edges) - 1
      byEdges[depth].set(String(edges), node)
    }
    byState[depth].set(key, node)
    return node
  }

  nodeFor(0, automaton.start)
  return layers
}
