import { cellAt, cellsOf, columnOf, rowOf, square } from '@shared/base/grid'
import { messageOf } from '@shared/base/words'
import type { Drawing } from '@shared/puzzles/picture'
import type { BoardReading, Screenshot } from '@shared/puzzles/screenshot'
import { CLEAR, type Artwork } from '@shared/stamps/artwork'
import type { RunJob } from './jobs'

const MOST_BACKGROUND = 0.1

/** Blocks of colour can pass for a grid. Unlike a board, it is then partly bare background. */
function isMistakenForBoard(artwork: Artwork, reading: BoardReading): boolean {
  const { crop, picture, width, height, pixels, isPixelArt } = artwork
  const { rectangle, size, colours } = reading
  // A board with no lines is pixel art too, and one of its regions may match the page.
  if (isPixelArt && width === size && height === size && colours.length === size) return false
  const grid = square(size)
  const bare = cellsOf(grid).filter((cell) => {
    const x = rectangle.left + ((columnOf(grid, cell) + 0.5) * rectangle.width) / size
    const y = rectangle.top + ((rowOf(grid, cell) + 0.5) * rectangle.height) / size
    const column = Math.floor(((x / picture.width - crop.left) / crop.width) * width)
    const row = Math.floor(((y / picture.height - crop.top) / crop.height) * height)
    const pixel = cellAt(artwork, row, column)
    return pixel === null || pixels[pixel] === CLEAR
  })
  const isSound = colours.length === size && reading.doubtful.length < size / 2
  return bare.length > MOST_BACKGROUND * size ** 2 && (isPixelArt || !isSound)
}

/** A screenshot if it shows a board, and otherwise a drawing. Throws why if it is neither. */
export async function readAnyPicture(
  run: RunJob,
  name: string,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<Screenshot | Drawing> {
  const reading = await run('readPicture', bytes).catch(messageOf)
  if (typeof reading === 'string')
    return { name, bytes, artwork: await run('readArtwork', bytes), refusal: reading }
  const screenshot = { name, bytes, reading }
  if (reading.isRuled) return screenshot
  const artwork = await run('readArtwork', bytes).catch(() => null)
  return artwork && isMistakenForBoard(artwork, reading) ? { ...screenshot, artwork } : screenshot
}
