import type { Genre } from './genre'

export const putteria: Genre = {
  label: 'Putteria',
  summary: 'Write each region’s size in one of its cells, with no repeat in a line.',
  fill: 'shading',
  rules: [
    { type: 'count', per: 'region', min: 1, max: 1 },
    { type: 'apart', by: 'side' },
    { type: 'sizes-differ' },
  ],
  mark: 'size',
  customs: { sizes: { least: 1, usual: 3, most: 8 }, givens: 'rare' },
  example: {
    regions: 'ABBB CBBB CDEE CCEE',
    givens: { 3: 1 },
    answer: '1001 0000 0101 1000',
    text: 'Each region of one cell holds a 1, and no number is beside either. The region on the left then has just one place for its 4.',
  },
}
