import { cellAt, columnOf, rowOf, SIDES, STEPS } from '@shared/base/grid'
import { distinct } from '@shared/base/lists'
import { clueDepth, clueSize, drawClue } from '@shared/draw/clues'
import { inkAt, leftOf, SOFT_INK, topOf, type Scene } from '@shared/draw/scene'
import { clueCell, type Cage } from './cage'

const CAGE_INSET = 0.09
const FIGURE_WIDTH = 0.64

export const sumText = ({ target }: Cage) => String(target ?? '?')

/** A dashed line just inside the cage, which leaves a gap for the sum. */
function traceCage(scene: Scene, cage: Cage, ink: string): void {
  const { pen, grid, cellSize } = scene
  const reach = 0.5 - CAGE_INSET
  const sumSize = clueSize(scene, sumText(cage))
  for (const cell of cage.cells) {
    if (inkAt(scene, cell, SOFT_INK) !== ink) continue
    const holds = (down: number, across: number) =>
      cage.cells.includes(
        cellAt(grid, rowOf(grid, cell) + down, columnOf(grid, cell) + across) ?? -1,
      )
    for (const side of SIDES) {
      const [down, across] = STEPS[side]
      if (holds(down, across)) continue
      const ends = [-1, 1].map((way) => {
        const [alongDown, alongAcross] = [way * Math.abs(across), way * Math.abs(down)]
        const turnsOutward = holds(down + alongDown, across + alongAcross)
        let length = holds(alongDown, alongAcross) ? 0.5 + (turnsOutward ? CAGE_INSET : 0) : reach
        if (way < 0 && cell === clueCell(cage)) {
          const sumWidth = sumText(cage).length * sumSize * FIGURE_WIDTH
          if (side === 'N') length = reach - sumWidth - 0.05
          if (side === 'W') length = 0.44 - clueDepth(sumSize)
        }
        const x = 0.5 + across * reach + alongAcross * length
        const y = 0.5 + down * reach + alongDown * length
        return [leftOf(scene, cell) + x * cellSize, topOf(scene, cell) + y * cellSize] as const
      })
      pen.moveTo(...ends[0])
      pen.lineTo(...ends[1])
    }
  }
}

export function drawDashedCages(scene: Scene, cages: Cage[]): void {
  const { pen, cellSize } = scene
  const dash = Math.max(cellSize * 0.06, 2.4 * scene.thinLine)
  const caged = cages.flatMap(({ cells }) => cells)
  for (const ink of distinct(caged.map((cell) => inkAt(scene, cell, SOFT_INK)))) {
    pen.beginPath()
    for (const cage of cages) traceCage(scene, cage, ink)
    pen.setLineDash([dash, (dash * 2) / 3])
    pen.strokeStyle = ink
    pen.lineWidth = scene.thinLine
    pen.lineCap = 'butt'
    pen.stroke()
  }
  pen.setLineDash([])
  for (const cage of cages) drawClue(scene, clueCell(cage), sumText(cage))
}
