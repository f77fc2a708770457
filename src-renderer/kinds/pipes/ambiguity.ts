import { fillCells } from '@shared/draw/scene'
import { varyingCells } from '@shared/puzzles/advice'
import {
  cellsUsed,
  drawUndecided,
  frequencyAmong,
  washAmbiguous,
  type AmbiguityLook,
} from '@renderer/ui/board/ambiguity'

export const pipesAmbiguity: AmbiguityLook = {
  legend: { always: 'On every route', sometimes: 'On some', never: 'Faded: on none' },
  draw(scene, ambiguity) {
    fillCells(scene, cellsUsed(scene, ambiguity, 'always'), 'rgba(47, 63, 196, 0.26)')
    const frequency = frequencyAmong(ambiguity, varyingCells(ambiguity))
    for (const cell of cellsUsed(scene, ambiguity, 'sometimes'))
      washAmbiguous(scene, [cell], 0.14 + 0.4 * frequency(cell))
    fillCells(scene, cellsUsed(scene, ambiguity, 'never'), 'rgba(255, 255, 255, 0.6)')
    drawUndecided(scene, cellsUsed(scene, ambiguity, 'undecided'))
  },
}
