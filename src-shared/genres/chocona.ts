import type { Genre } from './genre'

export const chocona: Genre = {
  label: 'Chocona',
  summary: 'Shade rectangles that meet the regions’ clues.',
  fill: 'shading',
  rules: [{ type: 'region-clues' }, { type: 'rectangles' }],
  customs: { sizes: { least: 2, usual: 4, most: 9 }, shading: 0.6 },
  example: {
    regions: 'AAAA ABAB BBBB CCCC',
    clues: { 0: 2, 5: 6, 12: 4 },
    answer: '0000 1111 1111 1111',
    text: 'The regions with a 6 and a 4 are shaded whole. To make a rectangle of them takes both cells of the 2.',
  },
}
