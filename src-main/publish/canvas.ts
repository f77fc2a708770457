import { readFileSync } from 'node:fs'
import { createCanvas, GlobalFonts, PngFilter, SvgExportFlag } from 'canvas'
import type { Solution } from '@shared/board/values'
import { BOLD_FAMILY, FONT_FAMILY, PAPER, type BoardStyle, type Pen } from '@shared/draw/scene'
import type { Puzzle } from '@shared/kinds'
import type { Face } from '@shared/publish/face'
import { boardPicture, type Picture } from '@shared/publish/pictures'
import { forPlayers } from '@shared/puzzles/for-players'
import type { ImageFormat } from '@shared/puzzles/format-names'
import { resourceFile } from '@main/system/paths'

export const FONT_FILES = {
  [FONT_FAMILY]: resourceFile('fonts', 'Inter-Regular.ttf'),
  [BOLD_FAMILY]: resourceFile('fonts', 'Inter-SemiBold.ttf'),
}

// Native code cannot open a path inside the packaged app's archive.
for (const [family, file] of Object.entries(FONT_FILES))
  GlobalFonts.register(readFileSync(file), family)

export function registerFace({ name, family, data }: Face): void {
  if (!GlobalFonts.has(family) && !GlobalFonts.register(Buffer.from(data, 'base64'), family))
    throw new Error(`${name} is damaged, or cannot be drawn; choose another font`)
}

/** The canvas package's contexts have all that the painter asks of the browser's. */
export const penOf = (context: object) => context as Pen

function paint(pen: Pen, { width, height, draw }: Picture): void {
  pen.fillStyle = PAPER
  pen.fillRect(0, 0, width, height)
  draw(pen)
}

/** Text is outlined, so that it looks the same where the font is not installed. */
export function svgOf(picture: Picture): string {
  const { width, height } = picture
  const canvas = createCanvas(width, height, SvgExportFlag.ConvertTextToPaths)
  paint(penOf(canvas.getContext('2d')), picture)
  return String(canvas.getContent()).replace('<svg ', `<svg viewBox="0 0 ${width} ${height}" `)
}

/** Most rows of a board repeat the one above, so trying other filters takes long and gains little. */
const FLAT_COLOUR = { filters: PngFilter.Up, compressionLevel: 2 }

/** It is drawn at once, and compressed on another thread. */
export function pngOf(picture: Picture): Promise<Buffer> {
  const canvas = createCanvas(picture.width, picture.height)
  const context = canvas.getContext('2d')
  context.imageSmoothingQuality = 'high'
  paint(penOf(context), picture)
  return canvas.encode('png', FLAT_COLOUR)
}

export const imageOf = async (format: ImageFormat, picture: Picture): Promise<Buffer> =>
  format === 'png' ? pngOf(picture) : Buffer.from(svgOf(picture))

export const boardImage = (
  format: ImageFormat,
  puzzle: Puzzle,
  style: BoardStyle,
  solution?: Solution,
): Promise<Buffer> => imageOf(format, boardPicture(forPlayers(puzzle), style, solution))
