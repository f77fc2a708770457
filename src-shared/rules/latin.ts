import { columnOf, rowOf, type Grid } from '@shared/base/grid'
import { MOST_DIGITS } from '@shared/families/digits/board'
import { noRepeats } from './digits'
import type { RuleType } from './rule'

const longerSide = ({ width, height }: Grid) => Math.max(width, height)

export const latin: RuleType<{ type: 'latin' }> = {
  type: 'latin',
  fill: 'numbers',
  reads: () => [],

  limits: { side: MOST_DIGITS },
  largest: ({ outline }, cell) => (outline.has(cell) ? longerSide(outline) : 0),
  conditions: (_, { outline }) =>
    Object.entries({ row: outline.rows, column: outline.columns }).flatMap(([noun, lines]) =>
      lines.map((cells, i) => noRepeats(cells, () => `${noun} ${i + 1}`, longerSide(outline))),
    ),
  differ: ({ outline }, a, b) =>
    rowOf(outline, a) === rowOf(outline, b) || columnOf(outline, a) === columnOf(outline, b),

  also: () => 'latin square sudoku',
  illustration: () => ({ right: '123 231 312', wrong: '123 231 313' }),

  sentences: (_, __, grid) => [
    `Fill every cell with a number from 1 to ${grid ? longerSide(grid) : 'the length of the board’s longer side'}, with no repeat in a row or column.`,
  ],
}
