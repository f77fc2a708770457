import { createCanvas, type Canvas } from 'canvas'
import type { Solution } from '@shared/board/values'
import { PAPER, type BoardStyle, type Pen } from '@shared/draw/scene'
import type { Puzzle } from '@shared/kinds'
import { boardPicture, type Picture } from '@shared/publish/pictures'
import { forPlayers } from '@shared/puzzles/for-players'
import type { ImageFormat } from '@shared/puzzles/format-names'
import { penOf } from './canvas'
import { pngOf } from './png'
import { SvgPen } from './svg-pen'

export const boardImage = (
  format: ImageFormat,
  puzzle: Puzzle,
  style: BoardStyle,
  solution?: Solution,
): Buffer => imageOf(format, boardPicture(forPlayers(puzzle), style, solution))

/** The images of a zip share a canvas, since fresh memory for each costs as much as the drawing. */
let spare: Canvas | undefined
const SPARE_SIDE = 1800

export function imageOf(format: ImageFormat, { width, height, draw }: Picture): Buffer {
  const paint = (pen: Pen) => {
    pen.fillStyle = PAPER
    pen.fillRect(0, 0, width, height)
    draw(pen)
  }
  if (format === 'svg') {
    const pen = new SvgPen()
    paint(pen)
    return Buffer.from(pen.document(width, height))
  }
  const fitsSpare = Math.max(width, height) <= SPARE_SIDE
  const canvas = fitsSpare
    ? (spare ??= createCanvas(SPARE_SIDE, SPARE_SIDE))
    : createCanvas(width, height)
  const context = canvas.getContext('2d')
  context.reset()
  paint(penOf(context))
  return pngOf(context, width, height)
}
