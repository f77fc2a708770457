import type { Clue } from '@shared/kinds/digits/board'
import { ARITHMETIC } from '@shared/kinds/digits/cages'
import { range } from '@shared/lists'

/**
 * A cage's arithmetic as a layered automaton, which stays small where a table of every filling
 * would not. `layers[i][node][digit]` is a node of the next layer, or -1 if the digit leads nowhere.
 * The first layer is empty if no digits meet the clue.
 */
export type Diagram = number[][][]

const DEAD = -1

/** Reads digits one at a time into a number, which is DEAD once the target is out of reach. */
interface Tally {
  start: number
  step(state: number, digit: number): number
  accepts(state: number): boolean
}

/** Differences and quotients keep the largest digit in the low bits, and the rest above it. */
const LARGEST = 31
const pack = (rest: number, largest: number) => (rest << 5) | largest

function tallyOf(op: (typeof ARITHMETIC)[number], target: number, size: number): Tally {
  const isDone = (left: number) => left === (op === '+' ? 0 : 1)
  if (op === '+') {
    return { start: target, step: (left, digit) => Math.max(left - digit, DEAD), accepts: isDone }
  }
  if (op === '*') {
    const step = (left: number, digit: number) => (left % digit === 0 ? left / digit : DEAD)
    return { start: target, step, accepts: isDone }
  }
  const combine = (a: number, b: number) => (op === '-' ? a + b : a * b)
  const neutral = op === '-' ? 0 : 1
  return {
    start: pack(neutral, neutral),
    step(state, digit) {
      const rest = combine(state >> 5, Math.min(state & LARGEST, digit))
      const isHopeless = rest > size || combine(rest, target) > size
      return isHopeless ? DEAD : pack(rest, Math.max(state & LARGEST, digit))
    },
    accepts: (state) => combine(state >> 5, target) === (state & LARGEST),
  }
}

export function diagramOf({ op, target, cells }: Clue, size: number): Diagram {
  const length = cells.length
  const layers: Diagram = range(length).map(() => [])
  if (op === '=' && length > 1) return layers
  const ops = op === '?' ? ARITHMETIC : [op === '=' ? '+' : op]
  const tallies = ops.map((each) => tallyOf(each, target, size))
  const byState = range(length).map(() => new Map<string, number>())
  const byEdges = range(length).map(() => new Map<string, number>())

  function nodeFor(depth: number, states: number[]): number {
    const isAlive = (state: number, i: number) =>
      state !== DEAD && (depth < length || tallies[i].accepts(state))
    if (!states.some(isAlive)) return DEAD
    if (depth === length) return 0
    const known = byState[depth].get(String(states))
    if (known !== undefined) return known
    const after = (digit: number) =>
      states.map((state, i) => (state === DEAD ? DEAD : tallies[i].step(state, digit)))
    const edges = [DEAD, ...range(size, 1).map((digit) => nodeFor(depth + 1, after(digit)))]
    let node = DEAD
    if (edges.some((next) => next !== DEAD)) {
      node = byEdges[depth].get(String(edges)) ?? layers[depth].push(edges) - 1
      byEdges[depth].set(String(edges), node)
    }
    byState[depth].set(String(states), node)
    return node
  }

  nodeFor(
    0,
    tallies.map(({ start }) => start),
  )
  return layers
}
