import { FlipHorizontal2, FlipVertical2, RotateCw } from '@lucide/svelte'

export const TURNS = [
  { key: 'R', label: 'Turn clockwise', icon: RotateCw, symmetry: { mirrored: false, turns: 1 } },
  {
    key: 'L',
    label: 'Flip left to right',
    icon: FlipVertical2,
    symmetry: { mirrored: true, turns: 0 },
  },
  {
    key: 'Y',
    label: 'Flip upside down',
    icon: FlipHorizontal2,
    symmetry: { mirrored: true, turns: 2 },
  },
]
