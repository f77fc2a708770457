import { STEPS } from '@shared/base/grid'
import type { Filling } from '@shared/board/values'
import { drawDecorationsUnderGrid } from '@shared/draw/decorations'
import { drawGridLines, drawWalls } from '@shared/draw/lines'
import { fillCells, INK, leftOf, PAPER, topOf, type Scene } from '@shared/draw/scene'
import { GAP, type End, type Pipes } from './schema'
import { flow, opposite, SHAPES, shownShape, UNUSED } from './shapes'

const COLOURS = {
  casing: '#413e52',
  distant: '#858197',
  unused: '#cfcdda',
  bore: '#dcdae8',
  water: '#35a7f5',
  source: '#1273c4',
  gap: '#e4e2ea',
}
const GREYS = { ...COLOURS, casing: INK, bore: PAPER, water: INK, source: INK }

/** A cell fewer than this many thin lines wide has no room for a hollow pipe or for grid lines. */
const SMALLEST_DETAILED_CELL = 7

function strokePipes(
  scene: Scene,
  cells: readonly number[],
  shapeAt: (cell: number) => number,
  colour: string,
  width: number,
): void {
  const { pen, cellSize } = scene
  const half = cellSize / 2
  pen.strokeStyle = colour
  pen.lineWidth = width
  pen.lineCap = 'butt'
  cells.forEach((cell, i) => {
    // Short paths: the cost of stroking one grows faster than its length.
    if (i % 64 === 0) pen.beginPath()
    const [x, y] = [leftOf(scene, cell) + half, topOf(scene, cell) + half]
    const [from, to] = SHAPES[shapeAt(cell)].map(
      (side) => [x + STEPS[side][1] * half, y + STEPS[side][0] * half] as const,
    )
    pen.moveTo(...from)
    if (from[0] !== to[0] && from[1] !== to[1]) pen.arcTo(x, y, ...to, half * 0.7)
    pen.lineTo(...to)
    if (i % 64 === 63 || i === cells.length - 1) pen.stroke()
  })
}

/** The share of its tile that an end may cover, so that the tile can still be read. */
const END_COVER = 0.22

/** A disc on the border with an arrow that points the way the water runs. */
function drawEnd(scene: Scene, { cell, side }: End, isSource: boolean, colour: string): void {
  const { pen, cellSize, grid, margin } = scene
  const usual = cellSize * Math.max(0.17, 0.016 * Math.max(grid.width, grid.height))
  const cover = margin ? END_COVER * cellSize : 1.3 * usual
  const radius = margin ? (margin + cover) / 2 : usual
  const outward = cellSize / 2 - cover + radius
  const x = leftOf(scene, cell) + cellSize / 2 + STEPS[side][1] * outward
  const y = topOf(scene, cell) + cellSize / 2 + STEPS[side][0] * outward
  pen.beginPath()
  pen.arc(x, y, radius, 0, 2 * Math.PI)
  pen.fillStyle = colour
  pen.fill()
  const [dy, dx] = STEPS[isSource ? opposite(side) : side].map((step) => step * radius)
  pen.beginPath()
  pen.moveTo(x + 0.62 * dx, y + 0.62 * dy)
  pen.lineTo(x - 0.32 * dx - 0.52 * dy, y - 0.32 * dy - 0.52 * dx)
  pen.lineTo(x - 0.32 * dx + 0.52 * dy, y - 0.32 * dy + 0.52 * dx)
  pen.fillStyle = PAPER
  pen.fill()
}

export function drawPipes(scene: Scene, puzzle: Pipes, filling?: Filling): void {
  const { cellSize, visible } = scene
  const colours = scene.monochrome ? GREYS : COLOURS
  const isDetailed = scene.thinLine * SMALLEST_DETAILED_CELL <= cellSize
  const shapeAt = (cell: number) => filling?.values[cell] || shownShape(puzzle, cell)
  const isRuledOut = (cell: number) => filling?.notes?.[cell] === 1 << UNUSED
  const tiles = visible.filter((cell) => puzzle.tiles[cell] !== GAP)
  const bore = cellSize * 0.3 - 2 * Math.max(scene.thinLine, cellSize * 0.045)
  const isHollow = isDetailed && bore >= scene.thinLine && !scene.isAnswerKey

  fillCells(
    scene,
    visible.filter((cell) => puzzle.tiles[cell] === GAP),
    // From afar, a grey gap would look like a grey pipe on white.
    isDetailed ? colours.gap : PAPER,
  )
  drawDecorationsUnderGrid(scene)
  if (isDetailed) drawGridLines(scene, [], 'rgba(28, 26, 38, 0.14)')
  const casing = isDetailed ? colours.casing : colours.distant
  strokePipes(scene, tiles, shapeAt, scene.isAnswerKey ? colours.unused : casing, cellSize * 0.3)
  if (isHollow) strokePipes(scene, tiles, shapeAt, colours.bore, bore)
  if (filling) {
    fillCells(scene, tiles.filter(isRuledOut), 'rgba(255, 255, 255, 0.75)')
    const { wet } = flow(puzzle, filling.values)
    const width = isHollow && bore > cellSize * 0.15 ? bore + 0.5 : cellSize * 0.55
    strokePipes(scene, wet, shapeAt, colours.water, width)
  }
  drawWalls(scene, visible, (_, beyond) => beyond === null)
  drawEnd(scene, puzzle.source, true, colours.source)
  drawEnd(scene, puzzle.drain, false, colours.casing)
}
