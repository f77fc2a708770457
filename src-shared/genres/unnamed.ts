import type { Genre } from './genre'

/** What a custom puzzle is until its rules are changed. */
export const UNNAMED: Genre = {
  label: 'Custom',
  summary: 'Rules of your own.',
  fill: 'shading',
  rules: [
    { type: 'count', per: 'row', min: 1, max: 1 },
    { type: 'count', per: 'column', min: 1, max: 1 },
    { type: 'count', per: 'region', min: 1, max: 1 },
    { type: 'apart', by: 'side' },
    { type: 'apart', by: 'corner' },
  ],
  mark: 'star',
  customs: { sizes: { least: 2, usual: 5, most: 11 } },
  example: {
    regions: 'AABB ABBB CCCB CCDD',
    answer: '0100 0001 1000 0010',
    text: 'The smallest region lies in the bottom row, so no other star does. Try each of its two cells, and see which leaves room for the rest.',
  },
}
