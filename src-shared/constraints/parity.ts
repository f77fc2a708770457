import { countOf } from '@shared/board/primitives'
import { inCell, type Scene } from '@shared/draw/scene'
import type { ConstraintRules, Drawn } from './constraint'
import { filledIn } from './digits'
import { drawDisc, GLASS, middleOf } from './marks'
import { cellRules } from './shapes'

const ODD_DIGITS = 0xaaaa

function parity<const Type extends 'odd' | 'even'>(
  type: Type,
  label: string,
  mark: string,
  drawMark: (scene: Scene, cell: number) => void,
): ConstraintRules<Drawn<Type>> {
  const isOdd = type === 'odd'
  return {
    ...cellRules(type, label),
    instruction: () => `A number on a grey ${mark} is ${type}.`,
    primitives: ({ cells }) => [countOf(cells, isOdd ? ODD_DIGITS : ODD_DIGITS << 1, cells.length)],
    reason: (name) => `${name} takes an ${type} digit`,
    brokenCells: ({ cells }, _, digits) =>
      filledIn(cells, digits).filter((cell) => (digits[cell] % 2 === 1) !== isOdd),
    draw: (scene, { cells }) => cells.forEach((cell) => drawMark(scene, cell)),
  }
}

export const parities = [
  parity('odd', 'Odd cell', 'circle', (scene, cell) =>
    drawDisc(scene, middleOf(scene, [cell]), 0.36, GLASS),
  ),
  parity('even', 'Even cell', 'square', (scene, cell) =>
    inCell(scene, cell, (pen) => {
      pen.fillStyle = GLASS
      pen.fillRect(0.16, 0.16, 0.68, 0.68)
    }),
  ),
]
