import { maskOf } from '@shared/base/bits'
import { range, sum } from '@shared/base/lists'
import type { Cells, Values } from '@shared/board/values'

/** Small facts about digits that several constraints need. */

/** The mask of the digits from `least` to `most`. */
export const digitsFrom = (least: number, most: number): number =>
  maskOf(range(Math.max(most - least + 1, 0), least))

/** Each set of different digits from `least` to `most` that adds up to the total, as a mask. */
export function setsAddingTo(total: number, least: number, most: number): number[] {
  if (total === 0) return [0]
  if (total < least || total > ((least + most) * (most - least + 1)) / 2) return []
  const withMost = setsAddingTo(total - most, least, most - 1).map((set) => set | (1 << most))
  return [...setsAddingTo(total, least, most - 1), ...withMost]
}

export const heldIn = (cells: Cells, digits: Values): number[] => cells.map((cell) => digits[cell])

export const filledIn = (cells: Cells, digits: Values): Cells =>
  cells.filter((cell) => digits[cell] > 0)

/** Whether some digits, with 0 for a blank, can still come to the total. */
export const canAddUpTo = (total: number, held: number[], size: number): boolean =>
  sum(held.map((digit) => digit || 1)) <= total && total <= sum(held.map((digit) => digit || size))
