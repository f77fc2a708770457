import { countBits } from '@shared/base/bits'
import { memoize, range, sum } from '@shared/base/lists'
import { casesOf } from '@shared/board/primitives'
import type { ConstraintRules, Drawn } from './constraint'
import { canAddUpTo, digitsFrom, filledIn, heldIn, setsAddingTo } from './digits'
import { writeInMargin } from './marks'
import { rowRules } from './shapes'

/** What lies between the 1 and the largest digit, once both are placed. */
function fillingOf(held: number[], size: number): number[] | undefined {
  const ends = [held.indexOf(1), held.indexOf(size)]
  return ends.includes(-1) ? undefined : held.slice(Math.min(...ends) + 1, Math.max(...ends))
}

const crustsOf = (size: number) => 2 | (1 << size)

/** There may be thousands, so clues of one value share them. */
const rowsFor = memoize((size: number) =>
  memoize((value: number) =>
    setsAddingTo(value, 2, size - 1).flatMap((filling) => {
      const span = countBits(filling) + 1
      const maskAt = (offset: number) =>
        offset === 0 || offset === span
          ? crustsOf(size)
          : offset > 0 && offset < span
            ? filling
            : digitsFrom(2, size - 1) & ~filling
      return range(size - span).map((start) => range(size).map((place) => maskAt(place - start)))
    }),
  ),
)

export const sandwich: ConstraintRules<Drawn<'sandwich'>> = {
  ...rowRules('sandwich', 'Sandwich', (held, size) => sum(fillingOf(held, size) ?? [])),
  order: 'any',
  instruction: (_, size) =>
    `A plain number outside is the sum of the numbers between the 1 and the ${size} in its row or column.`,

  primitives: ({ cells, value }, { size }) => [
    { ...casesOf(cells, rowsFor(size)(value ?? 0)), keyValues: crustsOf(size) },
  ],
  reason: (name, { value }, size) => `${name} has ${value} between the 1 and the ${size}`,
  steps: {
    whole: {
      technique: 'Sandwich combinations',
      text: 'Few sets of digits make a sandwich’s sum, and each has to fit between the two ends. What none allows is ruled out.',
    },
  },

  brokenCells({ cells, value }, { size }, digits) {
    const filling = fillingOf(heldIn(cells, digits), size)
    return !filling || canAddUpTo(value ?? 0, filling, size) ? [] : filledIn(cells, digits)
  },

  drawOver: (scene, clue) => void writeInMargin(scene, clue),
}
