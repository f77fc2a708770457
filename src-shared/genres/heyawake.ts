import type { Genre } from './genre'

export const heyawake: Genre = {
  label: 'Heyawake',
  summary: 'Shade cells apart, so that no clear run crosses two walls.',
  fill: 'shading',
  rules: [
    { type: 'region-clues' },
    { type: 'apart', by: 'side' },
    { type: 'connected', cells: 'unshaded' },
    { type: 'one-wall' },
  ],
  customs: { sizes: { least: 2, usual: 6, most: 16 }, shape: 'rectangle', shading: 0.4 },
  example: {
    regions: 'ABCD ABCD ABCD EEEE',
    clues: { 1: 2, 12: 0 },
    answer: '0100 0010 0100 0000',
    text: 'The room with a 2 can keep its shaded cells apart only at its two ends. In the second row, a clear run would then cross two walls.',
  },
}
