import { createCanvas, SvgExportFlag } from 'canvas'
import { drawBoard, sceneFor } from '@shared/draw/board'
import { PAPER, type BoardStyle, type Pen } from '@shared/draw/scene'
import type { ImageFormat } from '@shared/format-names'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Solution } from '@shared/kinds/kind'
import { clamp } from '@shared/lists'
import { gridOf } from '@shared/puzzle'
import { penOf } from './canvas'

const TARGET_PIXELS = 1400

export function paintBoard(
  pen: Pen,
  puzzle: Puzzle,
  cellSize: number,
  style: BoardStyle,
  solution?: Solution,
): void {
  const filling = solution && { values: rulesOf(puzzle).values(puzzle, solution) }
  drawBoard(sceneFor(pen, puzzle, cellSize, style), puzzle, filling)
}

export function boardImage(
  format: ImageFormat,
  puzzle: Puzzle,
  style: BoardStyle,
  solution?: Solution,
): Buffer {
  const grid = gridOf(puzzle)
  const longer = Math.max(grid.width, grid.height)
  const cellSize = clamp(Math.round(TARGET_PIXELS / longer), 24, 160)
  // The ends of a large Pipes board stand out by more than half a cell.
  const margin = Math.round(cellSize * Math.max(0.5, longer / 60))
  const width = grid.width * cellSize + 2 * margin
  const height = grid.height * cellSize + 2 * margin
  return imageOf(format, width, height, (pen) => {
    pen.translate(margin, margin)
    paintBoard(pen, puzzle, cellSize, style, solution)
  })
}

/** A drawing on white paper. */
export function imageOf(
  format: ImageFormat,
  width: number,
  height: number,
  draw: (pen: Pen) => void,
): Buffer {
  const paint = (context: object) => {
    const pen = penOf(context)
    pen.fillStyle = PAPER
    pen.fillRect(0, 0, width, height)
    draw(pen)
  }
  if (format === 'png') {
    const canvas = createCanvas(width, height)
    paint(canvas.getContext('2d'))
    return canvas.encodeSync('png')
  }
  // Outlined text looks the same where the font is not installed.
  const canvas = createCanvas(width, height, SvgExportFlag.ConvertTextToPaths)
  paint(canvas.getContext('2d'))
  const svg = canvas.getContent().toString()
  return Buffer.from(svg.replace('<svg ', `<svg viewBox="0 0 ${width} ${height}" `))
}
