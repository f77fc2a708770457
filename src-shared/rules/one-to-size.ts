import { MOST_DIGITS } from '@shared/families/digits/board'
import { noRepeats } from './digits'
import type { RuleType } from './rule'

export const oneToSize: RuleType<{ type: 'one-to-size' }> = {
  type: 'one-to-size',
  fill: 'numbers',
  reads: () => ['regions'],

  limits: { region: MOST_DIGITS },
  largest: ({ regions, regionAt }, cell) => regions[regionAt[cell]]?.length ?? 0,
  conditions: (_, board) =>
    board.regions.map((cells, region) =>
      noRepeats(cells, () => board.nameOf(region), cells.length),
    ),
  differ: ({ regionAt }, a, b) => regionAt[a] >= 0 && regionAt[a] === regionAt[b],

  illustration: () => ({ regions: 'AA AB', right: '12 31', wrong: '12 21' }),

  sentences: () => [
    'Fill each region with the numbers from 1 up to its size, so a region of three cells holds 1, 2 and 3.',
  ],
}
