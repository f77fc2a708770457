import type { Genre } from './genre'

export const tilepaint: Genre = {
  label: 'Tile Paint',
  summary: 'Shade whole regions to meet the clues in the margin.',
  fill: 'shading',
  rules: [{ type: 'whole-regions' }, { type: 'line-clues' }],
  customs: { sizes: { least: 2, usual: 3, most: 7 }, allClues: true },
  example: {
    regions: 'AAAA BBCC BBCC DDDC',
    rowClues: { 0: 0, 1: 2, 2: 2, 3: 0 },
    columnClues: { 0: 2, 1: 2, 2: 0, 3: 0 },
    answer: '0000 1100 1100 0000',
    text: 'A row with a 0 is empty, and so is all of each region that it passes through. One region is left to meet the other clues.',
  },
}
