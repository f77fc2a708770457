import type { Genre } from './genre'

export const nanro: Genre = {
  label: 'Nanro',
  summary: 'Join numbers that count themselves in each region.',
  fill: 'shading',
  rules: [
    { type: 'region-clues' },
    { type: 'clues-shaded' },
    { type: 'count', per: 'region', min: 1 },
    { type: 'connected', cells: 'shaded' },
    { type: 'no-square', cells: 'shaded' },
    { type: 'counts-differ', where: 'shading-touches' },
  ],
  mark: 'count',
  customs: { sizes: { least: 2, usual: 4, most: 8 }, shading: 0.7 },
  example: {
    regions: 'AABB ACBB ACDB DDDD',
    clues: { 2: 2, 10: 4, 11: 2, 14: 4 },
    answer: '0110 1100 1011 1110',
    text: 'The region of 2s has both its numbers. A number in the bottom right corner would fill a 2×2 block, so the other 4s are on the left.',
  },
}
