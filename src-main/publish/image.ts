import { createCanvas, SvgExportFlag } from 'canvas'
import { drawBoard, sceneFor } from '@shared/draw/board'
import { PAPER, type BoardStyle } from '@shared/draw/scene'
import type { ImageFormat } from '@shared/format-names'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Solution } from '@shared/kinds/kind'
import { clamp } from '@shared/lists'
import { gridOf } from '@shared/puzzle'
import { penOf } from './canvas'

const TARGET_PIXELS = 1400

export function boardImage(
  format: ImageFormat,
  puzzle: Puzzle,
  style: BoardStyle,
  solution?: Solution,
): Buffer {
  const grid = gridOf(puzzle)
  const cellSize = clamp(Math.round(TARGET_PIXELS / Math.max(grid.width, grid.height)), 24, 160)
  const margin = Math.round(cellSize / 2)
  const width = grid.width * cellSize + 2 * margin
  const height = grid.height * cellSize + 2 * margin
  const paint = (context: object) => {
    const pen = penOf(context)
    pen.fillStyle = PAPER
    pen.fillRect(0, 0, width, height)
    pen.translate(margin, margin)
    const filling = solution && { values: rulesOf(puzzle).values(puzzle, solution) }
    drawBoard(sceneFor(pen, puzzle, cellSize, style), puzzle, filling)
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
