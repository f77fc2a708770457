import type { NumberBoard, Spacing } from '@shared/families/numbering/board'
import { numberingGenre, type NumberingRules } from '@shared/families/numbering/genre'

export type Ripple = NumberBoard<'ripple'>

export const areWithinReach: Spacing = (rows, columns, digit) =>
  (rows === 0 || columns === 0) && rows + columns <= digit

export const rippleRules: NumberingRules<Ripple> = {
  ...numberingGenre('ripple', 'Ripple Effect', areWithinReach, 6),
  instructions: () =>
    'Fill each region with the numbers from 1 up to its size. Two equal numbers in a row or column have at least that many cells between them, so two 3s have three or more.',
  examples: [
    {
      puzzle: {
        kind: 'ripple',
        width: 4,
        height: 4,
        regions: [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 2, 1, 2, 3, 1, 1],
        givens: [0, 1, 0, 6, 2, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 4],
      },
      solution: [4, 1, 2, 6, 2, 3, 5, 1, 3, 4, 1, 2, 5, 1, 3, 4],
      text: 'The region of one cell holds 1, so the cells beside it cannot. The region that bends round it then has one place for its 1, in the third row.',
    },
  ],
}
