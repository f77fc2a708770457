import { filled } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import { casesOf } from '@shared/board/primitives'
import type { RuleType } from './rule'
import { IS_SHADED, IS_UNSHADED } from './shading'

export const wholeRegions: RuleType<{ type: 'whole-regions' }> = {
  type: 'whole-regions',
  fill: 'shading',
  reads: () => ['regions'],

  conditions: (_, board) =>
    board.regions.map((cells, region) => ({
      primitive: casesOf(cells, [
        filled(cells.length, IS_SHADED),
        filled(cells.length, IS_UNSHADED),
      ]),
      reason: () => `the cells of ${board.nameOf(region)} are all alike`,
      fault: () => `${capitalized(board.nameOf(region))} is only partly filled`,
    })),

  also: () => 'tiles',
  illustration: () => ({ regions: 'AAB ABB CCC', right: '110 100 000', wrong: '100 100 000' }),

  sentences: (_, { shaded, unshaded }) => [`A region is all ${shaded}s or all ${unshaded}s.`],
  steps: () => [
    { technique: 'Whole region', effort: 0.1, text: 'One cell of a region settles the rest.' },
  ],
}
