import type { Examples } from '@shared/families/kind'
import type { Queens } from './schema'

export const EXAMPLES: Examples<Queens> = [
  {
    puzzle: { kind: 'queens', size: 4, regions: [2, 1, 0, 0, 2, 2, 3, 0, 2, 3, 3, 0, 2, 3, 3, 0] },
    solution: [1, 7, 8, 14],
    text: 'The one-cell region must hold a queen. That rules out the three cells below it, so the second row’s queen goes at the far right. The other two follow.',
  },
  {
    puzzle: {
      kind: 'queens',
      size: 9,
      stars: 2,
      regions: [
        2, 5, 5, 5, 3, 3, 1, 1, 1, 2, 2, 5, 5, 3, 3, 1, 1, 1, 2, 2, 2, 2, 4, 3, 1, 1, 0, 2, 2, 4, 4,
        4, 4, 1, 0, 0, 2, 2, 4, 4, 8, 4, 1, 0, 0, 6, 2, 4, 8, 8, 8, 7, 0, 0, 6, 6, 6, 8, 8, 8, 7, 7,
        7, 6, 6, 6, 8, 8, 8, 7, 7, 7, 6, 6, 6, 8, 8, 8, 7, 7, 7,
      ],
    },
    solution: [1, 5, 12, 16, 19, 23, 30, 35, 36, 42, 47, 53, 58, 60, 63, 65, 76, 79],
    text: 'A block of two cells by two holds one star at most. The two five-cell regions at the top are each such a block and one cell more, so that cell must hold a star.',
  },
]
