import { lowestBit, maskOf } from '@shared/base/bits'
import { range } from '@shared/base/lists'
import type { CluedCage } from '@shared/constraints/cage/cage'
import { allDigits } from '@shared/families/digits/board'

const MOST_FILLINGS = 500
const MOST_STEPS = 2500

/** Every filling of a cage, one after another, as a one-digit mask for each cell. */
export type Table = Int32Array

const [ADD, SUBTRACT, MULTIPLY, DIVIDE] = [1, 2, 4, 8]
const OPERATORS = { '+': ADD, '=': ADD, '-': SUBTRACT, '*': MULTIPLY, '/': DIVIDE, '?': 15 }

/**
 * Null if there are too many to be worth listing. `rivals[i]` is a mask of the earlier positions
 * that must differ from position i.
 */
export function listFillings(
  { op, target }: CluedCage,
  size: number,
  rivals: number[],
): Table | null {
  const { length } = rivals
  const masks: number[] = []
  const filling = rivals.slice()
  const divisors = maskOf(range(size, 1).filter((digit) => target % digit === 0))
  let steps = 0

  /** Which of these operators can still make the target with `left` more digits. */
  function inReach(ops: number, left: number, sum: number, product: number, largest: number) {
    if (sum + left > target || sum + left * size < target) ops &= ~ADD
    if (ops & MULTIPLY && (target % product || product * size ** left < target)) ops &= ~MULTIPLY
    if (left > 0) {
      if (sum - largest + left + target > size) ops &= ~SUBTRACT
      return product * target > size * largest ? ops & ~DIVIDE : ops
    }
    if (2 * largest - sum !== target) ops &= ~SUBTRACT
    if (product !== target) ops &= ~MULTIPLY
    return product * target === largest * largest ? ops : ops & ~DIVIDE
  }

  function extend(depth: number, ops: number, sum: number, product: number, largest: number) {
    if (depth === length) {
      for (let i = 0; i < length; i++) masks.push(filling[i])
      return masks.length <= MOST_FILLINGS * length
    }
    let taken = 0
    for (let i = 0; i < depth; i++) if ((rivals[depth] >> i) & 1) taken |= filling[i]
    let digits = (ops === MULTIPLY ? divisors : allDigits(size)) & ~taken
    const isLast = depth === length - 1
    if (isLast && (ops & (SUBTRACT | DIVIDE)) === 0)
      digits &= (1 << (target - sum)) | (1 << (target / product))
    for (; digits !== 0; digits &= digits - 1) {
      const digit = lowestBit(digits)
      const top = digit > largest ? digit : largest
      const alive = inReach(ops, length - depth - 1, sum + digit, product * digit, top)
      if (alive === 0) continue
      filling[depth] = 1 << digit
      if (++steps > MOST_STEPS || !extend(depth + 1, alive, sum + digit, product * digit, top))
        return false
    }
    return true
  }

  const ops = op === '=' && length > 1 ? 0 : OPERATORS[op]
  return extend(0, ops, 0, 1, 0) ? new Int32Array(masks) : null
}
