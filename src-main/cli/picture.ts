import { cellName, square } from '@shared/base/grid'
import { plural } from '@shared/base/words'
import type { KindName, Puzzle } from '@shared/kinds'
import { MAX_FILE_BYTES } from '@shared/puzzles/pack'
import { cutOffWarning, puzzleOf, starChoiceNote } from '@shared/puzzles/screenshot'
import { readScreenshot } from '@main/formats/screenshot'
import { Budget } from '@main/solving/budget'
import { tooLarge } from '@main/storage/files'
import { chooseStars } from '@main/workshop/check/choose-stars'
import { warn } from './output'

const CELLS_NAMED = 6

async function gathered(source: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const pieces: Uint8Array[] = []
  let length = 0
  for await (const piece of source) {
    if ((length += piece.length) > MAX_FILE_BYTES) throw tooLarge(MAX_FILE_BYTES)
    pieces.push(piece)
  }
  return Buffer.concat(pieces)
}

/** The Queens board in a screenshot, with a warning if any of it is in doubt. */
export async function puzzleInPicture(
  file: string,
  bytes: AsyncIterable<Uint8Array>,
  kind?: KindName,
): Promise<Puzzle> {
  const reading = await readScreenshot(await gathered(bytes), kind)
  const { size, doubtful, colours } = reading
  if (reading.isCutOff) warn(`${file}: ${cutOffWarning(reading)}`)
  if (colours.length !== size) {
    warn(
      `${file}: ${plural(colours.length, 'region was', 'regions were')} found, and the board needs ${size}`,
    )
  }
  if (doubtful.length > 0) {
    const names = doubtful.slice(0, CELLS_NAMED).map((cell) => cellName(square(size), cell))
    const places = [...names, ...(doubtful.length > CELLS_NAMED ? ['…'] : [])].join(', ')
    warn(
      `${file}: ${plural(doubtful.length, 'cell')} may be misread (${places}); open it in the studio to check`,
    )
  }
  const choice = await chooseStars(reading, (ms) => new Budget({ ms }))
  const note = starChoiceNote(choice)
  if (note) warn(`${file}: ${note}`)
  return puzzleOf(reading, choice.stars)
}
