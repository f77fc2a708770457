import { countOf } from '@shared/board/primitives'
import type { Condition, RuleType } from './rule'
import { IS_SHADED, IS_UNSHADED } from './shading'

export const rectangles: RuleType<{ type: 'rectangles' }> = {
  type: 'rectangles',
  fill: 'shading',
  reads: () => [],

  conditions: (_, { outline }) =>
    outline.blocks().flatMap(({ corner, cells }) => {
      const notThree = (some: readonly number[]) => countOf(some, IS_SHADED, 0, 2)
      // A hole can never be the fourth cell.
      const primitives =
        cells.length < 4
          ? [notThree(cells)]
          : cells.map((cell) => ({
              ...notThree(cells.filter((other) => other !== cell)),
              when: { cell, values: IS_UNSHADED },
            }))
      return primitives.map((primitive): Condition => ({
        primitive,
        reason: (board) =>
          `the 2×2 block at ${board.spot(corner)} cannot have just three ${board.words.shaded}s`,
        fault: (board) =>
          `The ${board.words.shaded}s at ${board.spot(corner)} do not make a rectangle`,
      }))
    }),

  also: () => 'blocks',
  illustration: () => ({ right: '110 110 001', wrong: '110 100 001' }),

  sentences: (_, { shaded }) => [`Each group of joined ${shaded}s is a rectangle.`],
  steps: () => [
    {
      technique: 'Square the corner',
      effort: 0.35,
      text: 'A 2×2 block with three shaded cells has its fourth shaded. One with two and an empty cell has its last empty.',
    },
  ],
}
