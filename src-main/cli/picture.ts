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

/** The Queens board in a screenshot, with a warning if any of it is in doubt. */
export async function puzzleInPicture(
  file: string,
  bytes: AsyncIterable<Uint8Array>,
  kind?: KindName,
): Promise<Puzzle> {
  const pieces: Uint8Array[] = []
  let length = 0
  for await (const piece of bytes) {
    if ((length += piece.length) > MAX_FILE_BYTES) throw tooLarge(MAX_FILE_BYTES)
    pieces.push(piece)
  }
  const reading = await readScreenshot(Buffer.concat(pieces), kind)
  const { size, doubtful, colours } = reading
  const choice = await chooseStars(reading, (ms) => new Budget({ ms }))
  const found = plural(colours.length, 'region was', 'regions were')
  const names = doubtful.slice(0, CELLS_NAMED).map((cell) => cellName(square(size), cell))
  const places = [...names, ...(doubtful.length > CELLS_NAMED ? ['…'] : [])].join(', ')
  const doubts = [
    reading.isCutOff && cutOffWarning(reading),
    colours.length !== size && `${found} found, and the board needs ${size}`,
    doubtful.length > 0 &&
      `${plural(doubtful.length, 'cell')} may be misread (${places}); open it in the studio to check`,
    starChoiceNote(choice),
  ]
  for (const doubt of doubts) if (doubt) warn(`${file}: ${doubt}`)
  return puzzleOf(reading, choice.stars)
}
