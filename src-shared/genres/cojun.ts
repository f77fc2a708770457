import type { Genre } from './genre'

export const cojun: Genre = {
  label: 'Cojun',
  summary: 'Number each region, with the larger numbers on top.',
  fill: 'numbers',
  rules: [{ type: 'one-to-size' }, { type: 'apart', by: 'side' }, { type: 'stacked' }],
  customs: { sizes: { least: 1, usual: 4, most: 7 }, givens: 'usual' },
  example: {
    regions: 'AABB AABB ACCD EEDD',
    givens: { 1: 4, 14: 2 },
    answer: '5434 2321 1213 2121',
    text: 'The given 2 leaves 1 and 3 for the rest of its region, and the larger goes on top. The cell beside a 2 cannot be another.',
  },
}
