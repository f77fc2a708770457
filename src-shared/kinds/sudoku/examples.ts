import { filled } from '@shared/base/lists'
import type { Examples } from '@shared/families/kind'
import type { Sudoku } from './schema'

export const EXAMPLES: Examples<Sudoku> = [
  {
    puzzle: { kind: 'sudoku', size: 4, givens: [1, 0, 3, 4, 0, 4, 0, 0, 0, 0, 4, 0, 4, 3, 0, 1] },
    solution: [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1],
    text: 'This small grid uses 1 to 4. The top row lacks only a 2, and then the top left box lacks only a 3. The rest follows.',
  },
  {
    puzzle: {
      kind: 'sudoku',
      size: 4,
      givens: filled(16, 0),
      cages: [
        { cells: [0, 1], target: 3 },
        { cells: [2, 6], target: 4 },
        { cells: [3, 7, 11], target: 9 },
        { cells: [4, 5], target: 7 },
        { cells: [8, 12], target: 6 },
        { cells: [9, 10], target: 5 },
        { cells: [13, 14, 15], target: 6 },
      ],
    },
    solution: [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1],
    text: 'This small grid uses 1 to 4. Only 1 and 2 make 3, and only 1 and 3 make 4. The top row already has its 1, so the cage of 4 has its 3 on top.',
  },
  {
    puzzle: {
      kind: 'sudoku',
      size: 4,
      givens: [4, 0, 3, 0, 2, 0, 1, 0, 0, 1, 4, 0, 1, 0, 0, 3],
      regions: [0, 0, 1, 1, 2, 0, 0, 1, 2, 3, 3, 1, 2, 2, 3, 3],
    },
    solution: [4, 2, 3, 1, 2, 3, 1, 4, 3, 1, 4, 2, 1, 4, 2, 3],
    text: 'This small grid uses 1 to 4. The first column lacks only a 3, and then the region at the bottom left lacks only a 4. The rest follows.',
  },
  {
    puzzle: {
      kind: 'sudoku',
      size: 4,
      givens: [0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1],
      constraints: [
        { type: 'thermo', cells: [0, 1, 2, 3] },
        { type: 'thermo', cells: [14, 11, 10] },
      ],
    },
    solution: [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1],
    text: 'This small grid uses 1 to 4, and its extra rule is that numbers rise along a thermometer from the bulb. The long one can only be 1, 2, 3, 4. The short one shares its box with a 1, so it is 2, 3, 4.',
  },
]
