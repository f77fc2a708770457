import { memoize, range } from '@shared/base/lists'
import { bars } from '@shared/board/primitives'
import type { Cells } from '@shared/board/values'
import { allWays } from './outline'
import type { RuleType } from './rule'

const reachOf = memoize((digit: number) => allWays(range(digit, 1).map((steps) => [0, steps])))

export const ripple: RuleType<{ type: 'ripple' }> = {
  type: 'ripple',
  fill: 'numbers',
  reads: () => [],

  conditions: (_, { outline }) =>
    outline.cells.map((cell) => {
      const near: Cells[] = []
      return {
        primitive: bars(cell, (digit) => (near[digit] ??= outline.around(cell, reachOf(digit)))),
        reason: () => 'equal digits in a line have at least that many cells between them',
        fault: (board, cells) => `The equal digits in ${board.spots(cells)} are too close`,
      }
    }),

  also: () => 'ripple distance',
  illustration: () => ({ right: '2132 1321', wrong: '2123 1341' }),

  sentences: () => [
    'Two equal numbers in a row or column have at least that many cells between them, so two 3s have three or more.',
  ],
}
