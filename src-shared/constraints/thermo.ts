import { pairsAlong } from '@shared/board/primitives'
import { drawPath } from '@shared/draw/lines'
import { PAPER } from '@shared/draw/scene'
import type { ConstraintRules, Drawn } from './constraint'
import { drawDisc, GLASS, middleOf } from './marks'
import { directedLineRules } from './shapes'

const STEM = 0.26
const BULB = 0.38

function thermometer<const Type extends string>(type: Type, label: string, rise: 0 | 1) {
  const isInOrder = (earlier: number, later: number) => earlier + rise <= later
  return {
    ...directedLineRules(type, label),
    primitives: ({ cells }) => pairsAlong(cells, isInOrder),

    brokenCells({ cells }, _, digits) {
      const isOutOfOrder = (i: number, j: number) =>
        i < j &&
        digits[cells[i]] > 0 &&
        digits[cells[j]] > 0 &&
        !isInOrder(digits[cells[i]], digits[cells[j]])
      return cells.filter((_, i) => cells.some((_, j) => isOutOfOrder(i, j) || isOutOfOrder(j, i)))
    },

    draw(scene, { cells }) {
      const bulb = middleOf(scene, [cells[0]])
      // A pale edge shows which of two that cross goes where.
      drawPath(scene, cells, PAPER, STEM + 0.07)
      drawPath(scene, cells, GLASS, STEM)
      drawDisc(scene, bulb, BULB, GLASS)
      if (rise > 0) return
      drawPath(scene, cells, PAPER, STEM - 0.14)
      drawDisc(scene, bulb, BULB - 0.07, PAPER)
    },
  } satisfies Partial<ConstraintRules<Drawn<Type>>>
}

export const thermo: ConstraintRules<Drawn<'thermo'>> = {
  ...thermometer('thermo', 'Thermometer', 1),
  lengths: (size) => [3, size - 2],
  instruction: () => 'The numbers on a thermometer rise from its bulb to its tip.',
  reason: (name) => `digits rise along ${name}`,
}

export const slowThermo: ConstraintRules<Drawn<'slow-thermo'>> = {
  ...thermometer('slow-thermo', 'Slow thermometer', 0),
  since: 3,
  lengths: (size) => [4, size],
  instruction: () =>
    'The numbers on a hollow thermometer rise or stay the same from its bulb to its tip.',
  reason: (name) => `digits never fall along ${name}`,
}
