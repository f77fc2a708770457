import type { Genre } from './genre'

export const suguru: Genre = {
  label: 'Suguru',
  summary: 'Number each region, so that equal numbers never touch.',
  fill: 'numbers',
  rules: [{ type: 'one-to-size' }, { type: 'apart', by: 'side' }, { type: 'apart', by: 'corner' }],
  customs: { sizes: { least: 1, usual: 5, most: 5 }, givens: 'usual' },
  example: {
    regions: 'ABBB AABB AACD CCCC',
    givens: { 0: 3, 2: 4, 4: 2, 6: 2, 12: 3, 15: 5 },
    answer: '3541 2123 4541 3125',
    text: 'The region of one cell holds 1, so no cell that touches it can. That leaves the bottom region one place for its 1, beside the 3.',
  },
  since: 2,
}
