import { EMPTY, QUEEN } from '@shared/kinds/queens/schema'
import {
  cellsUsed,
  drawAmbiguousDots,
  drawUndecided,
  usageOf,
  type AmbiguityLook,
} from '../../coauthor/ambiguity'

export const queensAmbiguity: AmbiguityLook = {
  legend: { always: 'Always', sometimes: 'Sometimes', never: 'Unmarked: never' },
  filling: (ambiguity) => ({
    values: ambiguity.seen.map((_, cell) =>
      usageOf(ambiguity, cell) === 'always' ? QUEEN : EMPTY,
    ),
  }),
  draw(scene, ambiguity) {
    drawAmbiguousDots(scene, cellsUsed(scene, ambiguity, 'sometimes'))
    drawUndecided(scene, cellsUsed(scene, ambiguity, 'undecided'))
  },
}
