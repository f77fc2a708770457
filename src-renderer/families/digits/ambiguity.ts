import { bitsOf } from '@shared/base/bits'
import { inCell, type Scene } from '@shared/draw/scene'
import { varyingCells } from '@shared/puzzles/advice'
import {
  AMBIGUOUS_COLOUR,
  drawUndecided,
  washAmbiguous,
  type AmbiguityLook,
} from '@renderer/ui/board/ambiguity'

function underline(scene: Scene, cells: readonly number[]): void {
  for (const cell of cells) {
    inCell(scene, cell, (pen) => {
      pen.fillStyle = AMBIGUOUS_COLOUR
      pen.fillRect(0.2, 0.92, 0.6, 0.04)
    })
  }
}

export const digitAmbiguity: AmbiguityLook = {
  legend: { always: 'Settled', sometimes: 'Varies, with its true candidates' },
  filling: ({ seen, undecided }) => ({
    values: seen.map((mask, cell) => {
      const digits = bitsOf(mask)
      return digits.length === 1 && !undecided[cell] ? digits[0] : 0
    }),
    notes: seen,
  }),
  draw(scene, ambiguity, isColoured) {
    if (isColoured) underline(scene, varyingCells(ambiguity))
    else washAmbiguous(scene, varyingCells(ambiguity), 0.16)
    drawUndecided(
      scene,
      scene.visible.filter((cell) => ambiguity.undecided[cell]),
    )
  },
}
