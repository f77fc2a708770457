import { countBits, highestBit, lowestBit } from '@shared/base/bits'
import { range } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'

/** The digits' weights, each times its position's sign, come to `total`. Products add logarithms. */
export interface Equation {
  weights: readonly number[]
  signs: readonly number[]
  total: number
  /** The digits that can take part at all. */
  usable: number
}

/** Room for rounding in logarithms. */
const TOLERANCE = 1e-9

// Shared scratch space, with a slot for each position, keeps the inner loops from allocating.
const SLOTS = 64 * 64 + 1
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

/** Whether all the cells but the freest can be filled in this few ways. */
export function isListable(masks: Int32Array, most: number): boolean {
  let trials = 1
  let freest = 1
  for (let i = 0; i < masks.length; i++) {
    const count = countBits(masks[i])
    trials *= count
    freest = Math.max(freest, count)
  }
  return trials <= most * freest
}

/**
 * Adds every way to meet an equation to `fillings`, one after another, as a one-digit mask for each
 * position. `rivals[i]` lists the earlier positions that must differ from position i. Gives the steps taken.
 */
export function listFillings(
  equation: Equation,
  masks: Int32Array,
  rivals: readonly (readonly number[])[],
  fillings: number[],
): number {
  if (!measureReach(equation, masks)) return 0
  const { weights, signs, total, usable } = equation
  const { length } = masks
  let steps = 0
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
  return steps
}

/** For each cell, the earlier positions whose cells must differ from it. */
export const rivalsAmong = (cells: Cells, differ: (a: number, b: number) => boolean): number[][] =>
  cells.map((cell, position) => range(position).filter((i) => differ(cell, cells[i])))
