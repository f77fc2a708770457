import { columnOf, rowOf } from '@shared/base/grid'
import { clamp, sum } from '@shared/base/lists'
import type { Point } from '@shared/board/decorations'
import type { Cells } from '@shared/board/values'
import { fontOf, HALF_CAP_HEIGHT, INK, PAPER, type Scene } from '@shared/draw/scene'
import type { Drawn } from './constraint'
import { marginPlace, stepOf } from './margin'

/** The strokes that constraints are drawn with. Places and lengths are in cells. */

export type { Point }

export const GLASS = '#cfced6'
export const WIRE = '#8b8997'

/** Between all the cells: on an edge for two, and on a corner for four. */
export const middleOf = ({ grid }: Scene, cells: Cells): Point => [
  sum(cells.map((cell) => columnOf(grid, cell))) / cells.length + 0.5,
  sum(cells.map((cell) => rowOf(grid, cell))) / cells.length + 0.5,
]

export function strokeThrough(scene: Scene, points: Point[], colour: string, width: number): void {
  const { pen, cellSize, thinLine } = scene
  pen.beginPath()
  for (const [x, y] of points) pen.lineTo(x * cellSize, y * cellSize)
  pen.strokeStyle = colour
  pen.lineWidth = Math.max(width * cellSize, thinLine)
  pen.lineCap = pen.lineJoin = 'round'
  pen.stroke()
  pen.lineJoin = 'miter'
}

/** Strokes a mark on the step between two cells. It is given along the step, as shares of its length from the middle, and then across. */
export function strokeAcross(
  scene: Scene,
  step: Cells,
  colour: string,
  width: number,
  ...mark: Point[]
): void {
  const [[x, y], [toX, toY]] = [middleOf(scene, step), middleOf(scene, step.slice(1))]
  const [dx, dy] = [2 * (toX - x), 2 * (toY - y)]
  const length = Math.hypot(dx, dy)
  const points = mark.map(([along, across]): Point => [
    x + along * dx - (across * dy) / length,
    y + along * dy + (across * dx) / length,
  ])
  strokeThrough(scene, points, colour, width)
}

export function drawDisc(
  scene: Scene,
  [x, y]: Point,
  radius: number,
  fill: string,
  rim?: string,
): void {
  const { pen, cellSize, thinLine } = scene
  pen.beginPath()
  pen.arc(x * cellSize, y * cellSize, radius * cellSize, 0, 2 * Math.PI)
  pen.fillStyle = fill
  pen.fill()
  if (!rim) return
  pen.strokeStyle = rim
  pen.lineWidth = Math.max(0.03 * cellSize, thinLine)
  pen.stroke()
}

/** An open arrowhead whose tip is at `to`. */
export function drawHead(
  scene: Scene,
  from: Point,
  [x, y]: Point,
  reach: number,
  colour: string,
  width: number,
): void {
  const angle = Math.atan2(y - from[1], x - from[0])
  const barb = (turn: number): Point => [
    x - reach * Math.cos(angle + turn),
    y - reach * Math.sin(angle + turn),
  ]
  strokeThrough(scene, [barb(0.7), [x, y], barb(-0.7)], colour, width)
}

/** In print, small type grows as far as `largest`. */
export const typeSize = (
  { smallestType, cellSize }: Scene,
  usual: number,
  largest: number,
): number => clamp(smallestType / cellSize, usual, largest)

/** An answer key leaves out what would be too small to print. */
export function writeAt(
  scene: Scene,
  [x, y]: Point,
  text: string,
  size: number,
  colour = INK,
): void {
  const { pen, cellSize, isAnswerKey, smallestType } = scene
  if (isAnswerKey && size * cellSize < smallestType) return
  pen.font = fontOf(size * cellSize, true)
  pen.fillStyle = colour
  pen.textAlign = 'center'
  pen.textBaseline = 'alphabetic'
  pen.fillText(text, x * cellSize, (y + size * HALF_CAP_HEIGHT) * cellSize)
}

/** A draft's mark on an edge, which says nothing yet. */
export function drawBlank(scene: Scene, cells: Cells): void {
  drawDisc(scene, middleOf(scene, cells), 0.08, PAPER, GLASS)
}

/** The room that a board needs round it for clues in the margin. */
export const MARGIN_CELLS = 0.9

/** Writes a clue in the margin, in a frame if it has one. `nearness` draws it in towards its cells. */
export function writeInMargin(
  scene: Scene,
  { cells, value }: Drawn,
  drawFrame?: (middle: Point) => void,
  nearness = 0.05,
): Point {
  const { row, column } = marginPlace(scene.grid, cells)
  const [down, across] = stepOf(scene.grid, cells)
  const middle: Point = [column + 0.5 + nearness * across, row + 0.5 + nearness * down]
  const text = String(value ?? '?')
  drawFrame?.(middle)
  writeAt(scene, middle, text, Math.min(typeSize(scene, 0.4, 0.5), 1.1 / text.length))
  return middle
}
