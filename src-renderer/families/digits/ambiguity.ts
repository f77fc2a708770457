import { bitsOf } from '@shared/base/bits'
import { varyingCells } from '@shared/puzzles/advice'
import { drawUndecided, washAmbiguous, type AmbiguityLook } from '@renderer/ui/board/ambiguity'

export const digitAmbiguity: AmbiguityLook = {
  legend: { always: 'Settled', sometimes: 'Varies, with its true candidates' },
  filling: ({ seen, undecided }) => ({
    values: seen.map((mask, cell) => {
      const digits = bitsOf(mask)
      return digits.length === 1 && !undecided[cell] ? digits[0] : 0
    }),
    notes: seen,
  }),
  draw(scene, ambiguity) {
    washAmbiguous(scene, varyingCells(ambiguity), 0.16)
    drawUndecided(
      scene,
      scene.visible.filter((cell) => ambiguity.undecided[cell]),
    )
  },
}
