import { mixed } from '@shared/base/colour'
import { columnOf, rowOf } from '@shared/base/grid'
import { clamp, sum } from '@shared/base/lists'
import { SHAPE_TYPES, type Decoration } from '@shared/board/decorations'
import { drawPath } from './lines'
import { fillCells, fontOf, HALF_CAP_HEIGHT, INK, PAPER, type Scene } from './scene'

export const DECORATION_COLOURS = {
  grey: '#6f6d7c',
  red: '#d6372e',
  orange: '#e07b00',
  green: '#1f9146',
  blue: '#1f6fe0',
  purple: '#9340d0',
}

/** How a decoration is drawn, here and in a link. Its size is a share of a cell. */
export function lookOf({ type, cells, colour, text = '' }: Decoration) {
  const ink = colour ?? (type === 'text' ? INK : DECORATION_COLOURS.grey)
  const isInCell = cells.length === 1
  // A solver's digits must show on whatever is in their cell.
  if (type === 'shade') return { ink: mixed(ink, PAPER, 0.68), size: 1 }
  if (type === 'line') return { ink: mixed(ink, PAPER, 0.5), size: 0.14 }
  if (type === 'text')
    return {
      ink: isInCell ? mixed(ink, PAPER, 0.4) : ink,
      size: Math.min(isInCell ? 0.5 : 0.28, 1.25 / text.length),
    }
  return { ink, size: (isInCell ? 0.78 : 0.28) * (type === 'diamond' ? 0.82 : 1) }
}

/** Runs `draw` with the origin in the middle of some cells. */
function amid(scene: Scene, { cells }: Decoration, draw: () => void): void {
  const { pen, grid, cellSize } = scene
  const middle = (placeOf: typeof rowOf) =>
    (sum(cells.map((cell) => placeOf(grid, cell))) / cells.length + 0.5) * cellSize
  pen.save()
  pen.translate(middle(columnOf), middle(rowOf))
  draw()
  pen.restore()
}

function drawShape(scene: Scene, shape: Decoration): void {
  const { pen, cellSize, thinLine } = scene
  const { ink, size } = lookOf(shape)
  const reach = (size * cellSize) / 2
  amid(scene, shape, () => {
    if (shape.type === 'diamond') pen.rotate(Math.PI / 4)
    pen.beginPath()
    if (shape.type === 'circle') pen.arc(0, 0, reach, 0, 2 * Math.PI)
    else pen.rect(-reach, -reach, 2 * reach, 2 * reach)
    pen.fillStyle = PAPER
    if (shape.cells.length > 1) pen.fill()
    pen.strokeStyle = ink
    pen.lineWidth = Math.max(0.04 * cellSize, thinLine)
    pen.stroke()
  })
}

function drawText(scene: Scene, label: Decoration): void {
  const { pen, cellSize, smallestType, isAnswerKey } = scene
  const { text = '', cells } = label
  const { ink, size } = lookOf(label)
  const height = clamp(smallestType, size * cellSize, 1.4 * size * cellSize)
  if (isAnswerKey && height < smallestType) return
  amid(scene, label, () => {
    pen.font = fontOf(height, true)
    const width = pen.measureText(text).width + 0.3 * height
    pen.fillStyle = PAPER
    if (cells.length > 1) pen.fillRect(-width / 2, -0.55 * height, width, 1.1 * height)
    pen.fillStyle = ink
    pen.textAlign = 'center'
    pen.textBaseline = 'alphabetic'
    pen.fillText(text, 0, height * HALF_CAP_HEIGHT)
  })
}

const ofType = ({ decorations = [] }: Scene, ...types: Decoration['type'][]) =>
  decorations.filter(({ type }) => types.includes(type))

export function drawShadedDecorations(scene: Scene): void {
  for (const each of ofType(scene, 'shade')) fillCells(scene, each.cells, lookOf(each).ink)
}

function drawMarks(scene: Scene, isInCell: boolean): void {
  const isDue = ({ cells }: Decoration) => (cells.length === 1) === isInCell
  for (const shape of ofType(scene, ...SHAPE_TYPES).filter(isDue)) drawShape(scene, shape)
  for (const label of ofType(scene, 'text').filter(isDue)) drawText(scene, label)
}

/** These go under the grid, and under all that is written in a cell. */
export function drawDecorationsInCells(scene: Scene): void {
  for (const line of ofType(scene, 'line'))
    drawPath(scene, line.cells, lookOf(line).ink, lookOf(line).size)
  drawMarks(scene, true)
}

export function drawDecorationsUnderGrid(scene: Scene): void {
  drawShadedDecorations(scene)
  drawDecorationsInCells(scene)
}

export const drawDecorationsOnEdges = (scene: Scene): void => drawMarks(scene, false)
