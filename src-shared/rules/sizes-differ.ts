import { columnOf, rowOf } from '@shared/base/grid'
import { barring, barringStep } from './apart'
import type { RuleType } from './rule'

const VERB = 'share a line while their regions are the same size'

export const sizesDiffer: RuleType<{ type: 'sizes-differ' }> = {
  type: 'sizes-differ',
  fill: 'shading',
  reads: () => ['regions'],

  conditions(_, { outline, regions, regionAt }) {
    const sizes = regionAt.map((region) => regions[region]?.length)
    return regions.flat().map((cell) => {
      const isAlike = (other: number) => other !== cell && sizes[other] === sizes[cell]
      const alike = [
        ...outline.rows[rowOf(outline, cell)].filter(isAlike),
        ...outline.columns[columnOf(outline, cell)].filter(isAlike),
      ]
      return barring(cell, alike, ({ words }) => words.shaded, VERB)
    })
  },

  also: () => 'area',
  illustration: () => ({ regions: 'AAB CCB CCD', right: '000 101 000', wrong: '101 000 000' }),

  sentences: (_, { shaded }) => [
    `Two ${shaded}s in one row or column lie in regions of different sizes.`,
  ],
  steps: () => [
    barringStep(
      'Same size in line',
      0.4,
      'A shaded cell empties the cells of its row and column whose regions are as large as its own.',
    ),
  ],
}
