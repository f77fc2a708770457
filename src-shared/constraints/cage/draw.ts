import type { Side } from '@shared/base/grid'
import { distinct } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import { clueDepth, clueSize, drawClue } from '@shared/draw/clues'
import { traceInside } from '@shared/draw/inset'
import { inkAt, leftOf, SOFT_INK, topOf, type Scene } from '@shared/draw/scene'
import { clueCell, type Cage } from './cage'

const CAGE_INSET = 0.09
const FIGURE_WIDTH = 0.64

export const sumText = ({ target }: Cage) => String(target ?? '?')

/** A dashed line just inside the cage, which leaves a gap for the sum. */
function traceCage(scene: Scene, cage: Cage, ink: string): void {
  const sumSize = clueSize(scene, sumText(cage))
  const sumWidth = sumText(cage).length * sumSize * FIGURE_WIDTH
  const starts: Partial<Record<Side, number>> = {
    N: 0.5 - CAGE_INSET - sumWidth - 0.05,
    W: 0.44 - clueDepth(sumSize),
  }
  traceInside(scene, cage.cells, CAGE_INSET, {
    only: cage.cells.filter((cell) => inkAt(scene, cell, SOFT_INK) === ink),
    start: (cell, side) => (cell === clueCell(cage) ? starts[side] : undefined),
  })
}

function strokeDashed({ pen, cellSize, thinLine }: Scene, ink: string): void {
  const dash = Math.max(cellSize * 0.06, 2.4 * thinLine)
  pen.setLineDash([dash, (dash * 2) / 3])
  pen.strokeStyle = ink
  pen.lineWidth = thinLine
  pen.lineCap = 'butt'
  pen.stroke()
  pen.setLineDash([])
}

/** Draws something everywhere but where the cages' sums are, so that no line crosses one. */
export function clearOfSums(scene: Scene, cages: Cage[], draw: () => void): void {
  const { pen, cellSize, grid } = scene
  pen.save()
  pen.beginPath()
  pen.rect(-cellSize, -cellSize, (grid.width + 2) * cellSize, (grid.height + 2) * cellSize)
  for (const cage of cages) {
    const size = clueSize(scene, sumText(cage))
    const [left, top] = [leftOf(scene, clueCell(cage)), topOf(scene, clueCell(cage))]
    const right = left + (CAGE_INSET + sumText(cage).length * size * FIGURE_WIDTH + 0.04) * cellSize
    const bottom = top + (clueDepth(size) + 0.05) * cellSize
    // The other way round, which makes it a hole.
    pen.moveTo(left, top)
    for (const [x, y] of [
      [left, bottom],
      [right, bottom],
      [right, top],
    ])
      pen.lineTo(x, y)
    pen.closePath()
  }
  pen.clip()
  draw()
  pen.restore()
}

/** A cage that has no sum. */
export function drawDashedOutline(scene: Scene, cells: Cells): void {
  scene.pen.beginPath()
  traceInside(scene, cells, CAGE_INSET)
  strokeDashed(scene, inkAt(scene, cells[0], SOFT_INK))
}

export function drawDashedCages(scene: Scene, cages: Cage[]): void {
  const caged = cages.flatMap(({ cells }) => cells)
  for (const ink of distinct(caged.map((cell) => inkAt(scene, cell, SOFT_INK)))) {
    scene.pen.beginPath()
    for (const cage of cages) traceCage(scene, cage, ink)
    strokeDashed(scene, ink)
  }
  for (const cage of cages) drawClue(scene, clueCell(cage), sumText(cage))
}
