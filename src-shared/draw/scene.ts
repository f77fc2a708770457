import { columnOf, rowOf, type Grid } from '@shared/base/grid'
import type { Decoration } from '@shared/board/decorations'
import { ANSWER_INK, INK, inkOn } from './ink'

/** The canvas package's contexts, for PNG, SVG and PDF, draw as the screen's does. */
export type Pen = Omit<CanvasRenderingContext2D, 'canvas' | 'drawFocusIfNeeded'>

export const REGION_MARKS = ['none', 'letters', 'patterns'] as const

export interface BoardStyle {
  /** What tells regions apart besides colour. */
  regionMarks: (typeof REGION_MARKS)[number]
  monochrome: boolean
  /** Whether black and white shades the regions. */
  greys?: boolean
}

export const PLAIN_STYLE: BoardStyle = { regionMarks: 'none', monochrome: false }

/** A board's place on a canvas, with its top left corner at the origin. */
export interface Scene extends BoardStyle {
  pen: Pen
  grid: Grid
  cellSize: number
  /** Whether every cell's edges fall on whole pixels. */
  onPixels: boolean
  thinLine: number
  thickLine: number
  /** For the grid's thin lines, in place of a translucent ink. */
  gridInk?: string
  /** The room round the board, where that is known. Without it, marks keep close to the frame. */
  margin?: number
  /** In print, a clue grows towards this size, as far as its cell allows. */
  smallestType: number
  /** At the back of a book the solution stands out, and clues too small to print are left out. */
  isAnswerKey: boolean
  /** Whether regions are left white, although there is colour. */
  isUntinted?: boolean
  /** The cells worth drawing: all of them, unless the board is zoomed past its window. */
  visible: readonly number[]
  /** Each cell's colour, on a board with chosen colours, where the usual inks may not show. */
  grounds?: readonly (string | undefined)[]
  decorations?: readonly Decoration[]
}

export { FAINT_INK, INK, PAPER, SOFT_INK } from './ink'
/** Cells that still need a cage or a region. */
export const UNDRAWN = '#eeedf2'
export const FONT_FAMILY = 'Inter'
/** A family of its own, because the canvas package cannot tell two weights of one apart. */
export const BOLD_FAMILY = 'Inter SemiBold'

export const fontOf = (size: number, bold = false, first?: string): string =>
  `${size.toFixed(2)}px ${first ? `"${first}", ` : ''}"${bold ? BOLD_FAMILY : FONT_FAMILY}"`

/** For what the solver adds, as against what the setter gave. */
export const answerInk = (scene: Scene): string => (scene.monochrome ? INK : ANSWER_INK)

/** One of the inks, or what stands in for it on this cell's colour. */
export const inkAt = (scene: Scene, cell: number, ink: string): string =>
  inkOn(scene.grounds?.[cell], ink)

export const leftOf = (scene: Scene, cell: number): number =>
  columnOf(scene.grid, cell) * scene.cellSize

export const topOf = (scene: Scene, cell: number): number =>
  rowOf(scene.grid, cell) * scene.cellSize

/** Runs `draw` with the origin moved, and then puts the pen back as it was. */
export function drawAt(pen: Pen, x: number, y: number, draw: () => void): void {
  pen.save()
  pen.translate(x, y)
  draw()
  pen.restore()
}

/** Runs `draw` with the cell as the unit square. */
export function inCell(scene: Scene, cell: number, draw: (pen: Pen) => void): void {
  const { pen, cellSize } = scene
  drawAt(pen, leftOf(scene, cell), topOf(scene, cell), () => {
    pen.scale(cellSize, cellSize)
    pen.beginPath()
    draw(pen)
  })
}

export function fillCells(scene: Scene, cells: readonly number[], colour: string): void {
  const { pen, cellSize } = scene
  pen.fillStyle = colour
  // Whole pixels can be filled one by one, which is far quicker. Fractions would show seams.
  if (scene.onPixels) {
    for (const cell of cells)
      pen.fillRect(leftOf(scene, cell), topOf(scene, cell), cellSize, cellSize)
    return
  }
  pen.beginPath()
  for (const cell of cells) pen.rect(leftOf(scene, cell), topOf(scene, cell), cellSize, cellSize)
  pen.fill()
}

/** The middle and the height of a pencil mark, as shares of its cell. */
export type NotePlace = Required<Pick<Lettering, 'x' | 'y' | 'size'>>

interface Lettering {
  /** Height and position, as shares of a cell. */
  size: number
  x?: number
  y?: number
  colour?: string
  bold?: boolean
  align?: 'left' | 'center'
}

/** Half the height of Inter's capitals and figures. Canvases disagree on a "middle" baseline. */
export const HALF_CAP_HEIGHT = 0.364

export function writeInCell(scene: Scene, cell: number, text: string, lettering: Lettering): void {
  const { pen, cellSize } = scene
  const { size, x = 0.5, y = 0.5, colour = INK, bold = false, align = 'center' } = lettering
  pen.font = fontOf(size * cellSize, bold)
  pen.fillStyle = inkAt(scene, cell, colour)
  pen.textAlign = align
  pen.textBaseline = 'alphabetic'
  const baseline = topOf(scene, cell) + (y + size * HALF_CAP_HEIGHT) * cellSize
  pen.fillText(text, leftOf(scene, cell) + x * cellSize, baseline)
}
