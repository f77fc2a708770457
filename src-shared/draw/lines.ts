import { cellBeyond, SIDES, type Side } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import { hidesInk, inkOn, isDark } from './ink'
import { FAINT_INK, INK, leftOf, PAPER, topOf, type Scene } from './scene'

type Bar = [x: number, y: number, width: number, height: number]

/** On a screen, plain rectangles are crisp and far quicker than a stroked path. */
function drawBars(scene: Scene, bars: Bar[], colour: string, thickness: number): void {
  const { pen } = scene
  if (scene.onPixels) {
    const half = Math.floor(thickness / 2)
    pen.fillStyle = colour
    for (const [x, y, width, height] of bars) {
      pen.fillRect(x - half, y - half, width + thickness, height + thickness)
    }
    return
  }
  pen.beginPath()
  for (const [x, y, width, height] of bars) {
    pen.moveTo(x, y)
    pen.lineTo(x + width, y + height)
  }
  pen.strokeStyle = colour
  pen.lineWidth = thickness
  pen.lineCap = 'square'
  pen.stroke()
}

/** In print, where a translucent white would come out as white as a wall. */
const GRID_ON_DARK = '#8f8d98'

export const darkCells = ({ grounds, visible }: Scene): number[] =>
  grounds ? visible.filter((cell) => isDark(grounds[cell])) : []

export function drawGridLines(scene: Scene, holes: Cells = [], ink = FAINT_INK): void {
  const { grid, cellSize, thinLine: width } = scene
  const usual = scene.gridInk ?? (scene.monochrome ? '#a8a8a8' : ink)
  const drawAmong = (cells: Cells, colour: string) => {
    const among = new Set(cells)
    const isInner = (cell: number, beyond: number | null) =>
      beyond !== null && beyond > cell && among.has(beyond)
    drawWalls(scene, cells, isInner, { colour, width })
  }
  const [right, bottom] = [grid.width * cellSize, grid.height * cellSize]
  const bars = [
    ...range(grid.width - 1, 1).map<Bar>((column) => [column * cellSize, 0, 0, bottom]),
    ...range(grid.height - 1, 1).map<Bar>((row) => [0, row * cellSize, right, 0]),
  ]
  if (holes.length > 0) drawAmong(visibleBut(scene, holes), usual)
  else drawBars(scene, bars, usual, width)
  const dark = darkCells(scene)
  if (dark.length > 0)
    drawAmong(dark, scene.gridInk ? GRID_ON_DARK : inkOn(scene.grounds?.[dark[0]], ink))
}

function visibleBut({ visible }: Scene, holes: Cells): Cells {
  const isHole = new Set(holes)
  return isHole.size > 0 ? visible.filter((cell) => !isHole.has(cell)) : visible
}

/** Strokes every side of `cells` that `isWall` accepts. `beyond` is null at the board's edge. */
export function drawWalls(
  scene: Scene,
  cells: readonly number[],
  isWall: (cell: number, beyond: number | null, side: Side) => boolean,
  { colour = INK, width = scene.thickLine } = {},
): void {
  const { grid, cellSize } = scene
  const bars: Bar[] = []
  for (const cell of cells) {
    for (const side of SIDES) {
      if (!isWall(cell, cellBeyond(grid, cell, side), side)) continue
      const x = leftOf(scene, cell) + (side === 'E' ? cellSize : 0)
      const y = topOf(scene, cell) + (side === 'S' ? cellSize : 0)
      bars.push(side === 'N' || side === 'S' ? [x, y, cellSize, 0] : [x, y, 0, cellSize])
    }
  }
  drawBars(scene, bars, colour, width)
}

/** The frame, and a thick line wherever neighbours are in different groups. */
export function drawBorders(
  scene: Scene,
  groups: ArrayLike<number | null>,
  holes: Cells = [],
): void {
  const isHole = new Set(holes)
  drawWalls(
    scene,
    visibleBut(scene, holes),
    (cell, beyond) =>
      beyond === null || isHole.has(beyond) || (beyond > cell && groups[beyond] !== groups[cell]),
  )
  const { grounds } = scene
  if (!grounds) return
  // A wall in ink shows if the colour on either side lets it.
  const isHidden = (cell: number, beyond: number | null) =>
    beyond !== null && beyond > cell && groups[beyond] !== groups[cell] && hidesInk(grounds[beyond])
  const deep = scene.visible.filter((cell) => hidesInk(grounds[cell]))
  drawWalls(scene, deep, isHidden, { colour: PAPER })
}

export function outlineCells(
  scene: Scene,
  cells: readonly number[],
  colour: string,
  width = scene.thickLine,
): void {
  const inside = new Set(cells)
  drawWalls(scene, cells, (_, beyond) => beyond === null || !inside.has(beyond), { colour, width })
}

/** A line through the middles of cells. `width` is a share of a cell. */
export function drawPath(scene: Scene, cells: Cells, colour: string, width: number): void {
  const { pen, cellSize } = scene
  pen.beginPath()
  cells.forEach((cell, i) => {
    const [x, y] = [leftOf(scene, cell) + cellSize / 2, topOf(scene, cell) + cellSize / 2]
    if (i === 0) pen.moveTo(x, y)
    else pen.lineTo(x, y)
  })
  pen.strokeStyle = colour
  pen.lineWidth = Math.max(width * cellSize, scene.thinLine)
  pen.lineCap = pen.lineJoin = 'round'
  pen.stroke()
  pen.lineJoin = 'miter'
}
