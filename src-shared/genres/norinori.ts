import type { Genre } from './genre'

export const norinori: Genre = {
  label: 'Norinori',
  summary: 'Shade two cells in each region, as dominoes.',
  fill: 'shading',
  rules: [{ type: 'count', per: 'region', min: 2, max: 2 }, { type: 'dominoes' }],
  customs: { sizes: { least: 2, usual: 5, most: 12 }, shading: 0.7 },
  example: {
    regions: 'AABB BBBB BCCB BBBB',
    answer: '1101 0001 0110 0000',
    text: 'The two small regions are shaded whole, and no cell beside them can be. That leaves the large region one place for its pair.',
  },
  since: 2,
}
