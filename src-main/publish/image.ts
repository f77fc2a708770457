import { createCanvas, SvgExportFlag } from 'canvas'
import type { Solution } from '@shared/board/values'
import { PAPER, type BoardStyle } from '@shared/draw/scene'
import type { Puzzle } from '@shared/kinds'
import { boardPicture, type Picture } from '@shared/publish/pictures'
import type { ImageFormat } from '@shared/puzzles/format-names'
import { penOf } from './canvas'

export const boardImage = (
  format: ImageFormat,
  puzzle: Puzzle,
  style: BoardStyle,
  solution?: Solution,
): Promise<Buffer> => imageOf(format, boardPicture(puzzle, style, solution))

export async function imageOf(
  format: ImageFormat,
  { width, height, draw }: Picture,
): Promise<Buffer> {
  const paint = (context: object) => {
    const pen = penOf(context)
    pen.fillStyle = PAPER
    pen.fillRect(0, 0, width, height)
    draw(pen)
  }
  if (format === 'png') {
    const canvas = createCanvas(width, height)
    paint(canvas.getContext('2d'))
    return canvas.encode('png')
  }
  // Outlined text looks the same where the font is not installed.
  const canvas = createCanvas(width, height, SvgExportFlag.ConvertTextToPaths)
  paint(canvas.getContext('2d'))
  const svg = canvas.getContent().toString()
  return Buffer.from(svg.replace('<svg ', `<svg viewBox="0 0 ${width} ${height}" `))
}
