import { mixed } from '@shared/base/colour'
import { groupBy } from '@shared/base/lists'
import { opaqueOf, withInks } from '@shared/draw/inks'
import { darkCells } from '@shared/draw/lines'
import { fillCells, leftOf, PAPER, topOf, type Scene } from '@shared/draw/scene'
import { constraintRules, type Constraint } from './index'
import { inOrder } from './lists'

const DIMMING = 0.63

export function drawUnderGrid(scene: Scene, constraints: readonly Constraint[]): void {
  if (constraints.length === 0) return
  const { pen, cellSize, grounds } = scene
  const drawAll = (on: Scene) => {
    for (const each of inOrder(constraints)) constraintRules(each).draw?.(on, each)
  }
  drawAll(scene)
  // Constraints are drawn in light colours, which would hide the white digits of a dark cell.
  for (const [ground = PAPER, cells] of groupBy(darkCells(scene), (cell) => grounds?.[cell])) {
    pen.save()
    fillCells(scene, cells, ground)
    pen.beginPath()
    for (const cell of cells) pen.rect(leftOf(scene, cell), topOf(scene, cell), cellSize, cellSize)
    pen.clip()
    drawAll({ ...scene, pen: withInks(pen, (ink) => mixed(opaqueOf(ink), ground, DIMMING)) })
    pen.restore()
  }
}

export function drawOverGrid(
  scene: Scene,
  constraints: readonly Constraint[],
  size = scene.grid.width,
): void {
  for (const each of inOrder(constraints)) constraintRules(each).drawOver?.(scene, each, size)
}
