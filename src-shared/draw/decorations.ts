import { clamp } from '@shared/base/lists'
import type { Decoration, Figure, Point } from '@shared/board/decorations'
import { drawClue } from './clues'
import { figureOf, headOf, shadeOf, spanOf } from './figures'
import { traceInside } from './inset'
import { drawAt, fillCells, fontOf, HALF_CAP_HEIGHT, INK, SOFT_INK, type Scene } from './scene'

function drawText(
  scene: Scene,
  { points: [[x, y]], text = '', size = 0.3, angle = 0, colour = INK, fill }: Figure,
): void {
  const { pen, cellSize, smallestType, isAnswerKey } = scene
  const height = clamp(smallestType, size * cellSize, 1.4 * size * cellSize)
  if (isAnswerKey && height < smallestType) return
  pen.translate(x * cellSize, y * cellSize)
  pen.rotate((angle * Math.PI) / 180)
  pen.font = fontOf(height, true)
  pen.textAlign = 'center'
  pen.textBaseline = 'alphabetic'
  text.split('\n').forEach((line, i, { length }) => {
    const width = pen.measureText(line).width + 0.3 * height
    const down = 1.1 * height * (i - (length - 1) / 2)
    if (fill) {
      pen.fillStyle = fill
      pen.fillRect(-width / 2, down - 0.55 * height, width, 1.1 * height)
    }
    pen.fillStyle = colour
    pen.fillText(line, 0, down + height * HALF_CAP_HEIGHT)
  })
}

function drawOutline(
  { pen, cellSize, thinLine }: Scene,
  { points, radius, head, colour, fill, width = 0 }: Figure,
): void {
  const through = (some: Point[]) =>
    some.forEach(([x, y], i) => pen[i > 0 ? 'lineTo' : 'moveTo'](x * cellSize, y * cellSize))
  const [before, last] = [points.at(-2) ?? points[0], points[points.length - 1]]
  const heading = Math.atan2(last[1] - before[1], last[0] - before[0])
  pen.beginPath()
  if (radius) {
    // Half a circle round each end.
    for (const [i, [x, y]] of [last, before].entries()) {
      const [from, to] = [heading + (i - 0.5) * Math.PI, heading + (i + 0.5) * Math.PI]
      pen.arc(x * cellSize, y * cellSize, radius * cellSize, from, to)
    }
    pen.closePath()
  } else through(points)
  if (fill) {
    pen.fillStyle = fill
    pen.fill()
  }
  if (!colour) return
  if (head) through(headOf(points, head))
  pen.strokeStyle = colour
  pen.lineWidth = Math.max(width * cellSize, thinLine)
  pen.lineCap = pen.lineJoin = 'round'
  pen.stroke()
}

function drawCage(scene: Scene, { cells, text, colour = SOFT_INK }: Decoration): void {
  const { pen, cellSize, thinLine } = scene
  pen.beginPath()
  traceInside(scene, cells, 0.09)
  pen.strokeStyle = colour
  pen.lineWidth = thinLine
  pen.setLineDash([0.07 * cellSize, 0.05 * cellSize])
  pen.stroke()
  pen.setLineDash([])
  if (text) drawClue(scene, Math.min(...cells), text)
}

/** A small mark that is off its cell's middle goes over the grid. Anything else would hide digits there. */
function isOverGrid({ points, radius = 0 }: Figure): boolean {
  const { middle, side } = spanOf(points)
  return side + 2 * radius < 0.8 && middle.some((at) => Math.abs(at - Math.floor(at) - 0.5) > 0.25)
}

function drawFigures(scene: Scene, isOver: boolean): void {
  const figures = (scene.decorations ?? []).flatMap((each) => figureOf(scene.grid, each) ?? [])
  const layer = figures.filter((each) => isOverGrid(each) === isOver)
  const hasText = ({ text }: Figure) => text !== undefined
  for (const figure of layer.filter((each) => !hasText(each)))
    drawAt(scene.pen, 0, 0, () => drawOutline(scene, figure))
  for (const figure of layer.filter(hasText)) drawAt(scene.pen, 0, 0, () => drawText(scene, figure))
}

export function drawShadedDecorations(scene: Scene): void {
  for (const each of scene.decorations ?? [])
    if (each.type === 'shade') fillCells(scene, each.cells, shadeOf(each))
}

/** These go under the grid, and under all that is written in a cell. */
export const drawDecorationsInCells = (scene: Scene): void => drawFigures(scene, false)

export function drawDecorationsUnderGrid(scene: Scene): void {
  drawShadedDecorations(scene)
  drawDecorationsInCells(scene)
}

export function drawDecorationsOnEdges(scene: Scene): void {
  for (const each of scene.decorations ?? []) if (each.type === 'cage') drawCage(scene, each)
  drawFigures(scene, true)
}
