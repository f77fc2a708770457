import * as v from 'valibot'
import { ascending, groupBy } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { numbers } from '@shared/board/fields'
import { countOf } from '@shared/board/primitives'
import { INK, PAPER } from '@shared/draw/scene'
import type { ConstraintRules, Drawn } from './constraint'
import { filledIn, heldIn } from './digits'
import { drawDisc, middleOf, typeSize, writeAt } from './marks'
import { cornerRules } from './shapes'

interface Quad extends Drawn<'quad'> {
  digits: number[]
}

const shape = cornerRules('quad', 'Quadruple')

export const quad: ConstraintRules<Quad> = {
  ...shape,
  fields: { ...shape.fields, digits: v.pipe(numbers, v.maxLength(4, 'has more than four digits')) },
  clue: {
    label: 'Digits',
    text: ({ digits }) => ascending(digits).join(' '),
    // Spaces are needed only round a digit past 9.
    typed: (figures) => ({
      digits: (figures.match(figures.includes(' ') ? /[1-9]\d?/g : /[1-9]/g) ?? [])
        .slice(0, 4)
        .map(Number),
    }),
    of: (held) => ({ digits: ascending(held) }),
  },
  instruction: () => 'The numbers in a circle on a corner all appear in the four cells round it.',

  fault(constraint, grid, size) {
    const stray = constraint.digits.find((digit) => digit < 1 || digit > size)
    return (
      shape.fault(constraint, grid) ||
      (stray !== undefined && `has ${stray}, which is not a digit of this board`)
    )
  },

  withDigitsUpTo: (constraint, size) => ({
    ...constraint,
    digits: constraint.digits.filter((digit) => digit <= size),
  }),

  primitives: ({ cells, digits }) =>
    [...groupBy(digits, (digit) => digit)].map(([digit, { length }]) =>
      countOf(cells, 1 << digit, length, 4 - digits.length + length),
    ),
  reason: (name, { digits }) => `${name} holds ${listed(ascending(digits))}`,

  brokenCells({ cells, digits: wanted }, _, digits) {
    const left = heldIn(cells, digits)
    for (const digit of wanted) {
      const at = left.includes(digit) ? left.indexOf(digit) : left.indexOf(0)
      if (at < 0) return filledIn(cells, digits)
      left.splice(at, 1)
    }
    return []
  },

  drawOver(scene, { cells, digits }) {
    const [[x, y], size] = [middleOf(scene, cells), typeSize(scene, 0.2, 0.26)]
    const sorted = ascending(digits)
    const rows = sorted.length > 2 ? [sorted.slice(0, 2), sorted.slice(2)] : [sorted]
    const isWide = sorted.some((digit) => digit > 9)
    drawDisc(scene, [x, y], (isWide ? 1.7 : 1.32) * size, PAPER, INK)
    rows.forEach((row, i) =>
      writeAt(scene, [x, y + (i - (rows.length - 1) / 2) * size], row.join(' ') || '?', size),
    )
  },
}
