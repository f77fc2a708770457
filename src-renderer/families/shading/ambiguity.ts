import { SHADED, UNSHADED } from '@shared/families/shading/board'
import {
  cellsUsed,
  drawAmbiguousDots,
  drawUndecided,
  usageOf,
  type AmbiguityLook,
} from '@renderer/ui/board/ambiguity'

export const shadingAmbiguity: AmbiguityLook = {
  legend: { always: 'Always', sometimes: 'Sometimes', never: 'Unmarked: never' },
  filling: (ambiguity) => ({
    values: ambiguity.seen.map((_, cell) =>
      usageOf(ambiguity, cell) === 'always' ? SHADED : UNSHADED,
    ),
  }),
  draw(scene, ambiguity) {
    drawAmbiguousDots(scene, ambiguity)
    drawUndecided(scene, cellsUsed(scene, ambiguity, 'undecided'))
  },
}
