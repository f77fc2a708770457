import { highestBit, lowestBit, maskOf } from '@shared/bits'
import type { Clue } from '@shared/kinds/digits/board'
import { ARITHMETIC } from '@shared/kinds/digits/cages'
import { range } from '@shared/lists'
import type { Budget } from '../../../solving/budget'
import { weightsOf, type Weights } from '../measures'

/** The digits' weights, each added or taken away, come to `total`. Products add logarithms. */
export interface Equation {
  weights: Weights
  signs: readonly number[]
  total: number
  /** The digits that can take part at all, where not every one can. */
  usable?: number
}

/** Room for rounding in logarithms. */
export const TOLERANCE = 1e-9
const STEPS_PER_WORK = 40

/** A clue holds if any of these does. Differences and quotients have one for each largest cell. */
export function equationsOf({ cells, op, target }: Clue, size: number): Equation[] {
  if (op === '=' && cells.length > 1) return []
  const { digits, logarithms } = weightsOf(size)
  const equations: Equation[] = []
  for (const each of op === '?' ? ARITHMETIC : [op]) {
    const [weights, total] =
      each === '*' || each === '/' ? [logarithms, Math.log(target)] : [digits, target]
    if (each === '-' || each === '/') {
      for (const largest of target > size ? [] : cells)
        equations.push({ weights, total, signs: cells.map((cell) => (cell === largest ? 1 : -1)) })
    } else {
      const usable = each === '*' ? maskOf(range(size, 1).filter((d) => target % d === 0)) : ~0
      equations.push({ weights, total, signs: cells.map(() => 1), usable })
    }
  }
  return equations
}

/** The least and the most that the positions from each one onwards can add. */
function reachOf({ weights, signs, usable = ~0 }: Equation, masks: Int32Array) {
  const least = [0]
  const most = [0]
  for (let i = masks.length - 1; i >= 0; i--) {
    const mask = masks[i] & usable
    if (mask === 0) return null
    const low = signs[i] * weights[lowestBit(mask)]
    const high = signs[i] * weights[highestBit(mask)]
    least.push(least[least.length - 1] + Math.min(low, high))
    most.push(most[most.length - 1] + Math.max(low, high))
  }
  return { least: least.reverse(), most: most.reverse() }
}

/** Adds to `support` the digits that keep the total within reach of the other positions. */
export function markWithinReach(equation: Equation, masks: Int32Array, support: Int32Array): void {
  const reach = reachOf(equation, masks)
  if (!reach) return
  const { least, most } = reach
  const { weights, signs, total, usable = ~0 } = equation
  if (total < least[0] - TOLERANCE || total > most[0] + TOLERANCE) return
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
  const filling = new Int32Array(length)
  let steps = 0
  for (const equation of equations) {
    const reach = reachOf(equation, masks)
    if (!reach) continue
    const { least, most } = reach
    const { weights, signs, total, usable = ~0 } = equation
    const extend = (depth: number, owed: number) => {
      if (depth === length) {
        for (let i = 0; i < length; i++) fillings.push(filling[i])
        return
      }
      let left = masks[depth] & usable
      for (let i = 0; i < rivals[depth].length; i++) left &= ~filling[rivals[depth][i]]
      for (; left !== 0; left &= left - 1, steps++) {
        const rest = owed - signs[depth] * weights[lowestBit(left)]
        if (rest < least[depth + 1] - TOLERANCE || rest > most[depth + 1] + TOLERANCE) continue
        filling[depth] = left & -left
        extend(depth + 1, rest)
      }
    }
    extend(0, total)
  }
  budget.spend(equations.length + Math.floor((steps + fillings.length) / STEPS_PER_WORK))
  return fillings
}
