import { drawBorders, drawGridLines } from '../../draw/lines'
import { paintRegions } from '../../draw/regions'
import { fillCells, leftOf, SOFT_INK, topOf, UNDRAWN, type Scene } from '../../draw/scene'
import { cellAt, columnOf, rowOf, SIDES, STEPS } from '../../grid'
import { unpaintedCells } from '../../regions'
import { clueCell, type Cage } from '../digits/cages'
import { clueDepth, clueSize, drawClue, drawDigits, showsClues } from '../digits/draw'
import type { Filling } from '../kind'
import { regionsOf, type Sudoku } from './schema'

const CAGE_INSET = 0.09
const FIGURE_WIDTH = 0.64

const sumText = ({ target }: Cage) => String(target ?? '?')

/** A dashed line just inside the cage, which leaves a gap for the sum. */
function traceCage(scene: Scene, cage: Cage): void {
  const { pen, grid, cellSize } = scene
  const reach = 0.5 - CAGE_INSET
  const sumSize = clueSize(scene, sumText(cage))
  for (const cell of cage.cells) {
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

function drawCages(scene: Scene, cages: Cage[]): void {
  const { pen, cellSize } = scene
  pen.beginPath()
  for (const cage of cages) traceCage(scene, cage)
  const dash = Math.max(cellSize * 0.06, 2.4 * scene.thinLine)
  pen.setLineDash([dash, (dash * 2) / 3])
  pen.strokeStyle = SOFT_INK
  pen.lineWidth = scene.thinLine
  pen.lineCap = 'butt'
  pen.stroke()
  pen.setLineDash([])
  for (const cage of cages) drawClue(scene, clueCell(cage), sumText(cage))
}

export function drawSudoku(
  scene: Scene,
  puzzle: Sudoku,
  isJigsaw: boolean,
  filling?: Filling,
): void {
  const { givens, cages = [] } = puzzle
  const regions = regionsOf(puzzle)
  fillCells(scene, unpaintedCells(regions), UNDRAWN)
  // A region's letter would sit where a cage's sum does.
  const regionMarks =
    cages.length > 0 && scene.regionMarks === 'letters' ? 'patterns' : scene.regionMarks
  if (isJigsaw) paintRegions({ ...scene, regionMarks }, regions, { pale: true })
  drawGridLines(scene)
  drawBorders(scene, regions)
  const hasCages = cages.length > 0 && showsClues(scene, cages.map(sumText))
  if (hasCages) drawCages(scene, cages)
  drawDigits(scene, givens, hasCages, filling)
}
