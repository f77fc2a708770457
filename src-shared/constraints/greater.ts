import { pairsAlong } from '@shared/board/primitives'
import { INK, PAPER } from '@shared/draw/scene'
import type { ConstraintRules, Drawn } from './constraint'
import { drawDisc, drawHead, middleOf, type Point } from './marks'
import { edgeRules } from './shapes'

const isGreater = (first: number, second: number) => first > second

export const greater: ConstraintRules<Drawn<'greater'>> = {
  ...edgeRules('greater', 'Greater-than sign'),
  order: 'fixed',
  instruction: () => 'A sign between two cells points to the smaller number.',
  primitives: ({ cells }) => pairsAlong(cells, isGreater),
  reason: (name) => `${name} points to the smaller digit`,

  drawOver(scene, { cells }) {
    const [from, middle] = [middleOf(scene, [cells[0]]), middleOf(scene, cells)]
    const tip = middle.map((at, axis) => at + 0.15 * (at - from[axis])) as Point
    drawDisc(scene, middle, 0.15, PAPER)
    drawHead(scene, from, tip, 0.18, INK, 0.04)
  },
}
