import type { Examples } from '@shared/families/kind'
import type { KenKen } from './schema'

export const EXAMPLES: Examples<KenKen> = [
  {
    puzzle: {
      kind: 'kenken',
      size: 3,
      cages: [
        { cells: [0, 3], op: '+', target: 3 },
        { cells: [1, 2], op: '*', target: 6 },
        { cells: [4, 7], op: '/', target: 3 },
        { cells: [5, 8], op: '-', target: 1 },
        { cells: [6], op: '=', target: 3 },
      ],
    },
    solution: [1, 2, 3, 2, 3, 1, 3, 1, 2],
    text: 'Only 2 and 3 multiply to 6, so the top row starts with 1. The cage that adds up to 3 then needs a 2 below it. The rest follows.',
  },
]
