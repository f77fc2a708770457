import type { Genre } from './genre'

export const aqre: Genre = {
  label: 'Aqre',
  summary: 'Join the shading, with no run of four alike.',
  fill: 'shading',
  rules: [
    { type: 'region-clues' },
    { type: 'connected', cells: 'shaded' },
    { type: 'max-run', cells: 'shaded', length: 3 },
    { type: 'max-run', cells: 'unshaded', length: 3 },
  ],
  customs: { sizes: { least: 2, usual: 4, most: 9 }, shading: 0.55 },
  example: {
    regions: 'AAAA ABCD BBCD BDDD',
    clues: { 0: 4, 5: 0, 7: 5 },
    answer: '1110 1011 0001 0111',
    text: 'The region with a 0 stays empty, and the one with a 5 is shaded whole. The top right cell would then make a run of four, so it is empty.',
  },
}
