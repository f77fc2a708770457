import { fillCells } from '@shared/draw/scene'
import {
  cellsUsed,
  drawUndecided,
  washAmbiguous,
  type AmbiguityLook,
} from '@renderer/ui/board/ambiguity'

export const pipesAmbiguity: AmbiguityLook = {
  legend: { always: 'On every route', sometimes: 'On some', never: 'Faded: on none' },
  draw(scene, ambiguity) {
    fillCells(scene, cellsUsed(scene, ambiguity, 'always'), 'rgba(47, 63, 196, 0.26)')
    washAmbiguous(scene, cellsUsed(scene, ambiguity, 'sometimes'), 0.36)
    fillCells(scene, cellsUsed(scene, ambiguity, 'never'), 'rgba(255, 255, 255, 0.6)')
    drawUndecided(scene, cellsUsed(scene, ambiguity, 'undecided'))
  },
}
