import { highestBit, lowestBit, maskOf } from '@shared/base/bits'
import { range } from '@shared/base/lists'
import { ARITHMETIC, type CluedCage } from '@shared/constraints/cage/cage'
import { MOST_DIGITS } from '@shared/families/digits/board'
import type { Budget } from '@main/solving/budget'
import { weightsOf, type Weights } from '../weights'

/** The digits' weights, each added or taken away, come to `total`. Products add logarithms. */
export interface Equation {
  weights: Weights
  signs: readonly number[]
  total: number
  /** The digits that can take part at all. */
  usable: number
}

/** Room for rounding in logarithms. */
const TOLERANCE = 1e-9
const STEPS_PER_WORK = 80

/** A clue holds if any of these does. Differences and quotients have one for each largest cell. */
export function equationsOf({ cells, op, target }: CluedCage, size: number): Equation[] {
  if (op === '=' && cells.length > 1) return []
  const { digits, logarithms } = weightsOf(size)
  const equations: Equation[] = []
  for (const each of op === '?' ? ARITHMETIC : [op]) {
    const [weights, total] =
      each === '*' || each === '/' ? [logarithms, Math.log(target)] : [digits, target]
    if (each === '-' || each === '/') {
      for (const largest of target > size ? [] : cells)
        equations.push({
          weights,
          total,
          usable: ~0,
          signs: cells.map((cell) => (cell === largest ? 1 : -1)),
        })
    } else {
      const usable = each === '*' ? maskOf(range(size, 1).filter((d) => target % d === 0)) : ~0
      equations.push({ weights, total, usable, signs: cells.map(() => 1) })
    }
  }
  return equations
}

// Shared scratch space, with a slot for each position, keeps the inner loops from allocating.
const SLOTS = MOST_DIGITS ** 2 + 1
const least = new Float64Array(SLOTS)
const most = new Float64Array(SLOTS)
const owed = new Float64Array(SLOTS)
const untried = new Int32Array(SLOTS)
const filling = new Int32Array(SLOTS)

/** Sets the `least` and `most` that each position onwards can add. False if the total is outside. */
function measureReach({ weights, signs, total, usable }: Equation, masks: Int32Array): boolean {
  least[masks.length] = most[masks.length] = 0
  for (let i = masks.length - 1; i >= 0; i--) {
    const mask = masks[i] & usable
    if (mask === 0) return false
    const low = signs[i] * weights[lowestBit(mask)]
    const high = signs[i] * weights[highestBit(mask)]
    least[i] = least[i + 1] + Math.min(low, high)
    most[i] = most[i + 1] + Math.max(low, high)
  }
  return least[0] - TOLERANCE <= total && total <= most[0] + TOLERANCE
}

/** Adds to `support` the digits that keep the total within reach of the other positions. */
export function markWithinReach(equation: Equation, masks: Int32Array, support: Int32Array): void {
  if (!measureReach(equation, masks)) return
  const { weights, signs, total, usable } = equation
  masks.forEach((mask, i) => {
    const low = total - (most[0] - most[i] + most[i + 1]) - TOLERANCE
    const high = total - (least[0] - least[i] + least[i + 1]) + TOLERANCE
    for (let left = mask & usable; left !== 0; left &= left - 1) {
      const share = signs[i] * weights[lowestBit(left)]
      if (low <= share && share <= high) support[i] |= left & -left
    }
  })
}

/**
 * Every way to meet an equation, one after another, as a one-digit mask for each position.
 * `rivals[i]` lists the earlier positions that must differ from position i.
 */
export function listFillings(
  equations: readonly Equation[],
  masks: Int32Array,
  rivals: readonly (readonly number[])[],
  budget: Budget,
): number[] {
  const { length } = masks
  const fillings: number[] = []
  let steps = 0
  for (const equation of equations) {
    if (!measureReach(equation, masks)) continue
    const { weights, signs, total, usable } = equation
    owed[0] = total
    untried[0] = masks[0] & usable
    for (let depth = 0; depth >= 0; steps++) {
      const bit = untried[depth] & -untried[depth]
      if (bit === 0) {
        depth--
        continue
      }
      untried[depth] ^= bit
      const rest = owed[depth] - signs[depth] * weights[highestBit(bit)]
      if (rest < least[depth + 1] - TOLERANCE || rest > most[depth + 1] + TOLERANCE) continue
      filling[depth] = bit
      if (depth === length - 1) {
        for (let i = 0; i < length; i++) fillings.push(filling[i])
        continue
      }
      owed[++depth] = rest
      untried[depth] = masks[depth] & usable
      for (let i = 0; i < rivals[depth].length; i++) untried[depth] &= ~filling[rivals[depth][i]]
    }
  }
  budget.spend(equations.length + Math.floor((steps + fillings.length) / STEPS_PER_WORK))
  return fillings
}
