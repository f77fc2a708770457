import { filled, range, sum } from '@shared/base/lists'
import type { Sum } from '@shared/board/primitives'
import type { Cells } from '@shared/board/values'
import { ARITHMETIC, type CluedCage } from '@shared/constraints/cage/cage'
import type { DigitLayout } from '../layout'
import { exponentIn, primesUpTo, weightsOf, type Weights } from '../weights'

/** What some cells come to, each so many `times`, under each of an operator's weights. */
export interface Balance {
  op: '+' | '*'
  cells: Cells
  times: readonly number[]
  totals: number[]
}

/** The whole-number weights that between them decide a sum or a product. */
export const weightsFor = (op: Balance['op'], size: number): Weights[] =>
  op === '+' ? [weightsOf(size).digits] : weightsOf(size).exponents

export function cageBalance(
  op: Balance['op'],
  { cells, target }: CluedCage,
  size: number,
): Balance {
  const totals = op === '+' ? [target] : primesUpTo(size).map((prime) => exponentIn(target, prime))
  return { op, cells, times: filled(cells.length, 1), totals }
}

export const sumBalance = ({ cells, weights, total }: Sum): Balance => ({
  op: '+',
  cells,
  times: weights,
  totals: [total],
})

/** For cells that are some whole houses. */
export const houseBalance = (op: Balance['op'], cells: Cells, size: number): Balance => ({
  op,
  cells,
  times: filled(cells.length, 1),
  totals: weightsFor(op, size).map((weights) => (sum(weights) * cells.length) / size),
})

/** The cells that are added, and those that are taken away, where each counts once. */
export function sidesOf({ cells, times }: Balance): [Cells, Cells] {
  if (times.some((each) => Math.abs(each) > 1)) throw new Error('A cell counts more than once')
  return [cells.filter((_, i) => times[i] > 0), cells.filter((_, i) => times[i] < 0)]
}

/** The clue without the operators that its size and shape rule out, or null if none is left. */
export function withLikelyOperator(clue: CluedCage, layout: DigitLayout): CluedCage | null {
  const { op, cells, target } = clue
  const { size } = layout
  if (op === '=') return cells.length === 1 ? clue : null
  const smallest = layout.segments(cells).flatMap(({ length }) => range(length, 1))
  const least = sum(smallest)
  const leastProduct = smallest.reduce((a, b) => a * b)
  const unfactored = primesUpTo(size).reduce((n, p) => n / p ** exponentIn(n, p), target)
  const isLikely = {
    '+': least <= target && target <= cells.length * (size + 1) - least,
    '-': target <= 2 * size - least && target <= size,
    '*': unfactored === 1 && leastProduct <= target,
    '/': target > 0 && target * leastProduct <= size * size && target <= size,
  }
  const ops = (op === '?' ? ARITHMETIC : [op]).filter((each) => isLikely[each])
  if (ops.length === 0) return null
  return ops.length === 1 ? { ...clue, op: ops[0] } : clue
}

/** Balances of one operator, added together and taken from each other. */
export class Combination {
  readonly times: Int32Array
  readonly totals: number[]
  /** How many cells it has, each as often as it counts. */
  length = 0
  private readonly op: Balance['op']

  constructor(first: Balance, size: number, sign = 1) {
    this.op = first.op
    this.times = new Int32Array(size * size)
    this.totals = first.totals.map(() => 0)
    this.add(first, sign)
  }

  add(balance: Balance, sign: number): void {
    const { cells, times, totals } = balance
    this.length -= this.savingBy(balance, sign)
    for (let i = 0; i < cells.length; i++) this.times[cells[i]] += sign * times[i]
    for (let i = 0; i < totals.length; i++) this.totals[i] += sign * totals[i]
  }

  /** How much shorter it would be. */
  savingBy({ cells, times }: Balance, sign: number): number {
    let saving = 0
    for (let i = 0; i < cells.length; i++) {
      const own = this.times[cells[i]]
      saving += Math.abs(own) - Math.abs(own + sign * times[i])
    }
    return saving
  }

  /** Adds or takes away whichever of these makes it shortest, again and again. No cell comes to count twice. */
  shorten(others: readonly Balance[]): this {
    for (;;) {
      let [best, bestSign, most] = [others[0], 0, 0]
      for (const other of others) {
        for (let sign = -1; sign < 2; sign += 2) {
          const saving = this.savingBy(other, sign)
          const isTwice = (cell: number) => sign * this.times[cell] > 0
          if (saving > most && !other.cells.some(isTwice))
            [best, bestSign, most] = [other, sign, saving]
        }
      }
      if (most === 0) return this
      this.add(best, bestSign)
    }
  }

  /** Its first cell is added, so that two that say the same are alike. */
  get balance(): Balance {
    const cells: number[] = []
    for (let cell = 0; cell < this.times.length; cell++)
      if (this.times[cell] !== 0) cells.push(cell)
    const sign = this.times[cells[0]] < 0 ? -1 : 1
    return {
      op: this.op,
      cells,
      times: cells.map((cell) => sign * this.times[cell]),
      totals: this.totals.map((total) => (sign * total) | 0),
    }
  }
}

/** The same fact in fewer cells: where it fills most of a house, the rest of that is counted. */
export const shortened = (balance: Balance, { houses, size }: DigitLayout): Balance =>
  new Combination(balance, size).shorten(
    houses.map((cells) => houseBalance(balance.op, cells, size)),
  ).balance

export const withoutRepeats = (balances: Balance[]): Balance[] => [
  ...new Map(balances.map((each) => [`${each.cells} ${each.times} ${each.totals}`, each])).values(),
]
