import { pairsAlong } from '@shared/board/primitives'
import type { RuleType } from './rule'

const isLarger = (upper: number, lower: number) => upper > lower

export const stacked: RuleType<{ type: 'stacked' }> = {
  type: 'stacked',
  fill: 'numbers',
  reads: () => ['regions'],
  isUpright: true,

  conditions: (_, board) =>
    board.regions.flat().flatMap((cell) => {
      const below = cell + board.outline.width
      if (board.regionAt[below] !== board.regionAt[cell]) return []
      return {
        primitive: pairsAlong([cell, below], isLarger)[0],
        reason: () => `the digit in ${board.spot(cell)} is larger than the one below it`,
        fault: () => `The digit in ${board.spot(cell)} is not larger than the one below it`,
      }
    }),

  also: () => 'above gravity',
  illustration: () => ({ regions: 'AB AB', right: '23 12', wrong: '13 22' }),

  sentences: () => ['A number is larger than the one just below it, if they share a region.'],
  steps: () => [
    {
      technique: 'Larger on top',
      effort: 0.6,
      text: 'Of two cells of a region that lie one on the other, the upper loses its low digits and the lower its high ones.',
    },
  ],
}
