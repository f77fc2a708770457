import { connected } from '@shared/board/primitives'
import { LARGEST_PIECE } from '@shared/board/shapes'
import type { RuleType } from './rule'
import { IS_SHADED } from './shading'
import { amountOf } from './words'

export const connectedInRegion: RuleType<{ type: 'connected-in-region' }> = {
  type: 'connected-in-region',
  fill: 'shading',
  reads: () => ['regions'],

  conditions: (_, board) =>
    board.regions.map((cells, region) => {
      const { min, max } = board.shareOf(region)
      const { shaded } = board.words
      const isCounted = max <= LARGEST_PIECE && min === max
      return {
        primitive:
          max <= LARGEST_PIECE
            ? { type: 'piece', cells, values: IS_SHADED, min, max }
            : connected(cells, IS_SHADED),
        reason: () =>
          isCounted
            ? `${board.nameOf(region)} has ${amountOf(min, max, shaded)} in one piece`
            : `the ${shaded}s of ${board.nameOf(region)} make one piece`,
        fault: () => `The ${shaded}s of ${board.nameOf(region)} are not joined`,
      }
    }),

  also: () => 'connected island piece',
  illustration: () => ({ regions: 'AAA AAB ABB', right: '110 100 000', wrong: '001 000 100' }),

  sentences: (_, { shaded }) => [`A region’s ${shaded}s are joined within it.`],
  steps: () => [
    {
      technique: 'Room for a shape',
      effort: 0.3,
      text: 'A cell that every shape in a region would cover is shaded, and one that none would cover is empty.',
    },
  ],
}
