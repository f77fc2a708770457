import type { NumberBoard, Spacing } from '@shared/families/numbering/board'
import { numberingGenre, type NumberingRules } from '@shared/families/numbering/genre'

export type Suguru = NumberBoard<'suguru'>

export const areTouching: Spacing = (rows, columns) => rows <= 1 && columns <= 1

export const suguruRules: NumberingRules<Suguru> = {
  ...numberingGenre('suguru', 'Suguru', areTouching, 5),
  instructions: () =>
    'Fill each region with the numbers from 1 up to its size, so a region of three cells holds 1, 2 and 3. Equal numbers never touch, not even at a corner.',
  examples: [
    {
      puzzle: {
        kind: 'suguru',
        width: 4,
        height: 4,
        regions: [0, 1, 1, 1, 0, 0, 1, 1, 0, 0, 2, 3, 2, 2, 2, 2],
        givens: [3, 0, 4, 0, 2, 0, 2, 0, 0, 0, 0, 0, 3, 0, 0, 5],
      },
      solution: [3, 5, 4, 1, 2, 1, 2, 3, 4, 5, 4, 1, 3, 1, 2, 5],
      text: 'The region of one cell holds 1, so no cell that touches it can. That leaves the bottom region one place for its 1, beside the 3.',
    },
  ],
}
