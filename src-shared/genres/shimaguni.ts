import type { Genre } from './genre'

export const shimaguni: Genre = {
  label: 'Shimaguni',
  summary: 'Shade an island in each region, unlike its neighbours’ in size.',
  fill: 'shading',
  rules: [
    { type: 'region-clues' },
    { type: 'count', per: 'region', min: 1 },
    { type: 'connected-in-region' },
    { type: 'apart-across-walls' },
    { type: 'counts-differ', where: 'regions-touch' },
  ],
  customs: { sizes: { least: 2, usual: 6, most: 12 }, shading: 0.7 },
  example: {
    regions: 'AAAA AABA AABB CCDD',
    clues: { 0: 3, 12: 2 },
    answer: '1100 1010 0010 1101',
    text: 'The region with a 2 is shaded whole, so no cell across its walls is. That leaves its neighbour on the right one cell for an island.',
  },
}
