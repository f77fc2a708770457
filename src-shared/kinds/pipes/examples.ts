import type { Examples } from '@shared/families/kind'
import type { Pipes } from './schema'

export const EXAMPLES: Examples<Pipes> = [
  {
    puzzle: {
      kind: 'pipes',
      width: 3,
      height: 3,
      tiles: 'ILILILILI',
      source: { cell: 2, side: 'N' },
      drain: { cell: 6, side: 'S' },
      turns: [0, 2, 1, 0, 0, 1, 1, 3, 0],
    },
    solution: [2, 5, 4, 3, 6],
    text: 'The first tile is straight, so the water runs down to a bend. One way from there leaves the board, so it runs along the middle row, and then down to the drain.',
  },
]
