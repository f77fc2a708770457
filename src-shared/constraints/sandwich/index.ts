import { countBits } from '@shared/base/bits'
import { range, sum } from '@shared/base/lists'
import { casesOf } from '@shared/board/primitives'
import type { ConstraintRules, Drawn } from '../constraint'
import { canAddUpTo, digitsFrom, filledIn, heldIn, setsAddingTo } from '../digits'
import { writeInMargin } from '../marks'
import { rowRules } from '../shapes'

/** What lies between the 1 and the largest digit, once both are placed. */
function fillingOf(held: number[], size: number): number[] | undefined {
  const ends = [held.indexOf(1), held.indexOf(size)]
  return ends.includes(-1) ? undefined : held.slice(Math.min(...ends) + 1, Math.max(...ends))
}

export const sandwich: ConstraintRules<Drawn<'sandwich'>> = {
  ...rowRules('sandwich', 'Sandwich', (held, size) => sum(fillingOf(held, size) ?? []), 'any'),
  instruction: (_, size) =>
    `A plain number outside is the sum of the numbers between the 1 and the ${size} in its row or column.`,

  primitives({ cells, value }, { size }) {
    const [crusts, others] = [2 | (1 << size), digitsFrom(2, size - 1)]
    const rows = setsAddingTo(value ?? 0, 2, size - 1).flatMap((filling) => {
      const span = countBits(filling) + 1
      const maskAt = (offset: number) =>
        offset === 0 || offset === span
          ? crusts
          : offset > 0 && offset < span
            ? filling
            : others & ~filling
      return range(size - span).map((start) => range(size).map((place) => maskAt(place - start)))
    })
    return [{ ...casesOf(cells, rows), keyValues: crusts }]
  },
  reason: (name, { value }, size) => `${name} has ${value} between the 1 and the ${size}`,

  brokenCells({ cells, value }, { size }, digits) {
    const filling = fillingOf(heldIn(cells, digits), size)
    return !filling || canAddUpTo(value ?? 0, filling, size) ? [] : filledIn(cells, digits)
  },

  drawOver: (scene, clue) => void writeInMargin(scene, clue),
}
