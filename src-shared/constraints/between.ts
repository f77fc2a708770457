import { filled, memoize, range } from '@shared/base/lists'
import { casesOf } from '@shared/board/primitives'
import { drawPath } from '@shared/draw/lines'
import type { ConstraintRules, Drawn } from './constraint'
import { digitsFrom } from './digits'
import { drawDisc, middleOf, WIRE } from './marks'
import { lineRules } from './shapes'

const END = '#f1f0f5'

/** A row for each pair of ends, which lines with as many inner cells share. */
const rowsFor = memoize((size: number) =>
  memoize((inner: number) =>
    range(size, 1).flatMap((first) =>
      range(size, 1).flatMap((last) => {
        const inside = digitsFrom(Math.min(first, last) + 1, Math.max(first, last) - 1)
        return inside ? [[1 << first, ...filled(inner, inside), 1 << last]] : []
      }),
    ),
  ),
)

export const between: ConstraintRules<Drawn<'between'>> = {
  ...lineRules('between', 'Between line'),
  lengths: (size) => [size > 6 ? 4 : 3, size - 2],
  instruction: () =>
    'The numbers on a line that joins two circles lie strictly between the two in the circles.',

  primitives: ({ cells }, { size }) =>
    cells.length > 2 ? [casesOf(cells, rowsFor(size)(cells.length - 2))] : [],
  reason: (name) => `the digits on ${name} lie between its ends`,

  draw(scene, { cells }) {
    drawPath(scene, cells, WIRE, 0.06)
    for (const end of [cells[0], cells[cells.length - 1]])
      drawDisc(scene, middleOf(scene, [end]), 0.39, END, WIRE)
  },
}
