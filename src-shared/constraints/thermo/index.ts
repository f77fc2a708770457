import { pairsAlong } from '@shared/board/primitives'
import { drawPath } from '@shared/draw/lines'
import { inCell, PAPER } from '@shared/draw/scene'
import { lineRules, type ConstraintRules, type Line } from '../constraint'

export type Thermo = Line<'thermo'>

const GLASS = '#cfced6'
const STEM = 0.26
const BULB = 0.38

export const thermo: ConstraintRules<Thermo> = {
  ...lineRules('thermo', 'Thermometer'),
  instruction: 'The numbers on a thermometer rise from its bulb to its tip.',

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
    inCell(scene, cells[0], (pen) => {
      pen.arc(0.5, 0.5, BULB, 0, 2 * Math.PI)
      pen.fillStyle = GLASS
      pen.fill()
    })
  },
}
