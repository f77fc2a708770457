import { allDifferent } from '@shared/board/primitives'
import { traceInside } from '@shared/draw/inset'
import { fillCells } from '@shared/draw/scene'
import { drawDashedOutline } from './cage/draw'
import type { ConstraintRules, Drawn } from './constraint'
import { areaRules } from './shapes'

const [SHADE, RIM] = ['#e6e5ec', '#b9b7c4']

const withoutRepeats = <const Type extends string>(type: Type, label: string) =>
  ({
    ...areaRules(type, label),
    primitives: ({ cells }) => [allDifferent(cells)],
    reason: (name) => `no digit repeats in ${name}`,
  }) satisfies Partial<ConstraintRules<Drawn<Type>>>

export const extraRegion: ConstraintRules<Drawn<'extra-region'>> = {
  ...withoutRepeats('extra-region', 'Extra region'),
  lengths: (size) => [size, size],
  instruction: () => 'No number repeats within a shaded region.',

  draw(scene, { cells }) {
    const { pen } = scene
    fillCells(scene, cells, SHADE)
    // A rim parts two regions that touch.
    pen.beginPath()
    traceInside(scene, cells, 0.05)
    pen.strokeStyle = RIM
    pen.lineWidth = Math.max(0.04 * scene.cellSize, scene.thinLine)
    pen.lineCap = 'square'
    pen.stroke()
  },
}

export const plainCage: ConstraintRules<Drawn<'plain-cage'>> = {
  ...withoutRepeats('plain-cage', 'Cage with no sum'),
  lengths: (size) => [Math.ceil(size / 2), size - 1],
  instruction: () => 'No number repeats within a dashed cage that has no total.',
  drawOver: (scene, { cells }) => drawDashedOutline(scene, cells),
}
