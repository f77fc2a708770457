import type { Genre } from './genre'

export const ripple: Genre = {
  label: 'Ripple Effect',
  summary: 'Number each region, with equal numbers that far apart.',
  fill: 'numbers',
  rules: [{ type: 'one-to-size' }, { type: 'ripple' }],
  customs: { sizes: { least: 1, usual: 3, most: 6 }, givens: 'usual' },
  example: {
    regions: 'AAAB CABB CCCB CDBB',
    givens: { 1: 1, 3: 6, 4: 2, 8: 3, 15: 4 },
    answer: '4126 2351 3412 5134',
    text: 'The region of one cell holds 1, so the cells beside it cannot. The region that bends round it then has one place for its 1, in the third row.',
  },
  since: 2,
}
