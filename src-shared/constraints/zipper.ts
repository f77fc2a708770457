import { linearSum } from '@shared/board/primitives'
import type { Cells } from '@shared/board/values'
import type { ConstraintRules, Drawn } from './constraint'
import { drawDisc, middleOf, strokeAcross, type Point } from './marks'
import { stepsAlong } from './neighbours'
import { lineName, lineRules } from './shapes'

const LAVENDER = '#c3aef2'
const MOST_COMPARED = 4
const TEETH: Point[] = [
  [-0.5, 0],
  [-0.375, 0.09],
  [-0.125, -0.09],
  [0.125, 0.09],
  [0.375, -0.09],
  [0.5, 0],
]

/** The middle cell or the middle two, and then each pair further out. */
const partsOf = (cells: Cells): Cells[] =>
  cells
    .slice(0, Math.ceil(cells.length / 2))
    .map((cell, i) => (2 * i + 1 === cells.length ? [cell] : [cell, cells[cells.length - 1 - i]]))
    .reverse()

export const zipper: ConstraintRules<Drawn<'zipper'>> = {
  ...lineRules('zipper', 'Zipper line'),
  since: 3,
  lengths: () => [3, 7],
  instruction: (_, __, setting) =>
    `On a ${lineName('zigzag', 'lavender', setting)}, numbers that are equally far from the spot in its middle have the same sum. If the spot is in a cell, that holds the sum.`,

  primitives({ cells }) {
    const parts = partsOf(cells)
    return parts
      .flatMap((pair, i) =>
        parts
          .slice(0, Math.min(i, cells.length % 2 ? 1 : MOST_COMPARED))
          .map((other) => linearSum([...pair, ...other], 0, [1, 1, -1, -1])),
      )
      .filter((sum) => sum.cells.length > 0)
  },
  reason: (name) => `digits equally far from the middle of ${name} have one sum`,

  draw(scene, { cells }) {
    for (const step of stepsAlong(cells)) strokeAcross(scene, step, LAVENDER, 0.12, ...TEETH)
    drawDisc(scene, middleOf(scene, partsOf(cells)[0]), 0.22, LAVENDER)
  },
}
