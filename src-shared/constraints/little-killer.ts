import { sum } from '@shared/base/lists'
import { linearSum } from '@shared/board/primitives'
import { INK } from '@shared/draw/scene'
import type { ConstraintRules, Drawn } from './constraint'
import { stepOf } from './margin'
import { drawHead, strokeThrough, writeInMargin, type Point } from './marks'
import { diagonalRules } from './shapes'

export const littleKiller: ConstraintRules<Drawn<'little-killer'>> = {
  ...diagonalRules('little-killer', 'Little killer', sum),
  instruction: () =>
    'A number outside with an arrow is the sum of the diagonal that it points along, on which numbers may repeat.',
  primitives: ({ cells, value }) => [linearSum(cells, value ?? 0)],
  reason: (name, { value }) => `${name} adds up to ${value}`,

  drawOver(scene, clue) {
    const [x, y] = writeInMargin(scene, clue, undefined, -0.03)
    const [down, across] = stepOf(scene.grid, clue.cells)
    const [tail, tip] = [0.25, 0.44].map((far): Point => [x + far * across, y + far * down])
    strokeThrough(scene, [tail, tip], INK, 0.03)
    drawHead(scene, tail, tip, 0.12, INK, 0.03)
  },
}
