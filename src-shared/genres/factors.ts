import type { Genre } from './genre'

export const factors: Genre = {
  label: 'Factors',
  summary: 'Fill a Latin square whose regions multiply to their clues.',
  fill: 'numbers',
  rules: [{ type: 'latin' }, { type: 'region-clues', op: 'product' }],
  customs: { sizes: { least: 1, usual: 2, most: 4 }, shape: 'strip', allClues: true, side: 7 },
  example: {
    regions: 'ABBC ADEC FDEC FGGC',
    clues: { 0: 6, 1: 3, 3: 24, 5: 4, 6: 6, 8: 4, 13: 8 },
    answer: '2314 3421 4132 1243',
    text: 'The 6 is 2 × 3 and the 3 is 1 × 3, so the 4 of the top row is at its right end, and its 2 is at the left.',
  },
}
