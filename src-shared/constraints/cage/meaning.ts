import type { Automaton } from '@shared/board/primitives'
import { ARITHMETIC, type CluedCage } from './cage'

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

/** Runs a tally for each operator that the clue may have. */
export function cageArithmetic(
  { cells, op, target }: CluedCage,
  size: number,
): Automaton<number[]> {
  const ops =
    op === '?' ? ARITHMETIC : op !== '=' ? [op] : cells.length === 1 ? (['+'] as const) : []
  const tallies = ops.map((each) => tallyOf(each, target, size))
  return {
    type: 'automaton',
    cells,
    start: tallies.map(({ start }) => start),
    step(states, digit) {
      const next = states.map((state, i) => (state === DEAD ? DEAD : tallies[i].step(state, digit)))
      return next.some((state) => state !== DEAD) ? next : null
    },
    accepts: (states) => states.some((state, i) => state !== DEAD && tallies[i].accepts(state)),
  }
}
