import { pairsAlong } from '@shared/board/primitives'
import { drawPath } from '@shared/draw/lines'
import { PAPER } from '@shared/draw/scene'
import type { ConstraintRules, Drawn } from '../constraint'
import { drawDisc, GLASS, middleOf } from '../marks'
import { directedLineRules } from '../shapes'

const STEM = 0.26
const BULB = 0.38

export const thermo: ConstraintRules<Drawn<'thermo'>> = {
  ...directedLineRules('thermo', 'Thermometer'),
  lengths: (size) => [3, size - 2],
  instruction: () => 'The numbers on a thermometer rise from its bulb to its tip.',

  primitives: ({ cells }) => pairsAlong(cells, (lower, higher) => lower < higher),
  reason: (name) => `digits rise along ${name}`,

  brokenCells({ cells }, _, digits) {
    const isOutOfOrder = (i: number, j: number) =>
      i < j && digits[cells[j]] > 0 && digits[cells[i]] >= digits[cells[j]]
    return cells.filter((_, i) => cells.some((_, j) => isOutOfOrder(i, j) || isOutOfOrder(j, i)))
  },

  draw(scene, { cells }) {
    // A pale edge shows which of two that cross goes where.
    drawPath(scene, cells, PAPER, STEM + 0.07)
    drawPath(scene, cells, GLASS, STEM)
    drawDisc(scene, middleOf(scene, [cells[0]]), BULB, GLASS)
  },
}
