import { distinct, filled, range } from '@shared/base/lists'
import { allDifferent, casesOf } from '@shared/board/primitives'
import { drawPath } from '@shared/draw/lines'
import type { ConstraintRules, Drawn } from './constraint'
import { digitsFrom } from './digits'
import { lineName, lineRules } from './shapes'

const [PURPLE, CORE] = ['#d79be8', '#fbf1fe']

export const renban: ConstraintRules<Drawn<'renban'>> = {
  ...lineRules('renban', 'Renban line'),
  lengths: (size) => [3, Math.min(size - 1, 6)],
  instruction: (_, __, setting) =>
    `A ${lineName('hollow', 'purple', setting)} holds consecutive numbers in any order, with none repeated.`,

  primitives(line, { size }) {
    const cells = distinct(line.cells)
    const { length } = cells
    const runs = range(Math.max(size - length + 1, 0), 1).map((least) =>
      filled(length, digitsFrom(least, least + length - 1)),
    )
    return [allDifferent(cells), casesOf(cells, runs)]
  },
  reason: (name, { cells }) => `${name} holds ${distinct(cells).length} consecutive digits`,
  steps: {
    held: {
      technique: 'Digit a renban must hold',
      text: 'Every run that fits a renban line has a certain digit, so a cell that sees all its places on the line loses it.',
    },
  },

  draw(scene, { cells }) {
    drawPath(scene, cells, PURPLE, 0.28)
    drawPath(scene, cells, CORE, 0.13)
  },
}
