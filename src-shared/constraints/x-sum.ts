import { countBits, hasBit } from '@shared/base/bits'
import { memoize, range, sum } from '@shared/base/lists'
import { casesOf } from '@shared/board/primitives'
import { INK, PAPER } from '@shared/draw/scene'
import type { ConstraintRules, Drawn } from './constraint'
import { canAddUpTo, digitsFrom, filledIn, heldIn, setsAddingTo } from './digits'
import { drawDisc, writeInMargin } from './marks'
import { rowRules } from './shapes'

/** There may be hundreds, so clues of one value share them. */
const rowsFor = memoize((size: number) =>
  memoize((value: number) =>
    setsAddingTo(value, 1, size).flatMap((set) => {
      const count = countBits(set)
      const maskAt = (place: number) =>
        place < count ? set & ~(1 << count) : digitsFrom(1, size) & ~set
      return hasBit(set, count) ? [[1 << count, ...range(size - 1, 1).map(maskAt)]] : []
    }),
  ),
)

export const xSum: ConstraintRules<Drawn<'x-sum'>> = {
  ...rowRules('x-sum', 'X-sum', (held) => sum(held.slice(0, held[0]))),
  instruction: () =>
    'A circled number outside is the sum of the first X numbers from that side, where X is the first of them.',

  primitives: ({ cells, value }, { size }) => [casesOf(cells, rowsFor(size)(value ?? 0))],
  reason: (name, { value }) =>
    `${name} is ${value}, the sum of as many digits as the first one says`,

  brokenCells({ cells, value }, { size }, digits) {
    const counted = cells.slice(0, digits[cells[0]])
    const holds = counted.length === 0 || canAddUpTo(value ?? 0, heldIn(counted, digits), size)
    return holds ? [] : filledIn(counted, digits)
  },

  drawOver: (scene, clue) =>
    void writeInMargin(scene, clue, (middle) => drawDisc(scene, middle, 0.35, PAPER, INK)),
}
