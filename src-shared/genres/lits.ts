import type { Genre } from './genre'

export const lits: Genre = {
  label: 'LITS',
  summary: 'Shade a tetromino in each region, and join them all.',
  fill: 'shading',
  rules: [
    { type: 'count', per: 'region', min: 4, max: 4 },
    { type: 'connected-in-region' },
    { type: 'connected', cells: 'shaded' },
    { type: 'no-square', cells: 'shaded' },
    { type: 'shapes-differ' },
  ],
  customs: { sizes: { least: 4, usual: 6, most: 13 }, shading: 0.7 },
  example: {
    regions: 'AAAB CACB CACB CCCB',
    answer: '1111 0101 1001 1111',
    text: 'The region on the right has four cells, so it is shaded whole, as an I. The other two shapes must join up with it, and fill no 2×2 block.',
  },
  since: 2,
}
