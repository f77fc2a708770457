import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { range } from '@shared/base/lists'
import { readPuzzles } from '@main/formats'
import { shifted, type Entry, type Reading, type ReadOptions } from '@main/formats/format'
import { isPicture } from '@main/formats/screenshot/signature'
import { decodePieces, tooLarge } from '@main/storage/files'

/** The limit on text that has to be read whole. A list with a puzzle to a line has none. */
const MAX_WHOLE_BYTES = 256 * 2 ** 20
const BATCH_LENGTH = 2 ** 17
/** Text that reaches this length in a few lines is no list. */
const LONGEST_BATCH = 2 ** 23
/** Lines that are read again with the next batch, in case they are the top of a grid. */
const OVERLAP = 32

const isFilled = (line: string) => line.trim() !== ''

/** The entries before the overlap and their lines, or null unless each line is one and most are puzzles. */
function listedIn(lines: string[], options: ReadOptions): [Entry[], number] | null {
  const entries = [...readPuzzles(lines.join('\n'), options).entries]
  const filled = range(lines.length).filter((i) => isFilled(lines[i]))
  const faults = entries.filter((entry) => 'error' in entry)
  if (entries.length !== filled.length || 2 * faults.length >= entries.length) return null
  // The overlap starts at a puzzle, since a bad line at the top of a text passes for a title.
  const next = entries.findLastIndex(
    (entry, i) => 'puzzle' in entry && filled[i] <= lines.length - OVERLAP,
  )
  return next > 0 ? [entries.slice(0, next), filled[next]] : null
}

function* renumbered(entries: Iterable<Entry>, linesBefore: number): Generator<Entry> {
  for (const entry of entries) yield shifted(entry, linesBefore)
}

/** Reads a batch at a time for as long as there is a puzzle to a line, so that memory stays flat. */
async function* textReadings(
  bytes: AsyncIterable<Uint8Array>,
  size: number,
  options: ReadOptions,
): AsyncGenerator<Reading> {
  let text = ''
  let linesBefore = 0
  let isList = true
  for await (const piece of decodePieces(bytes)) {
    text += piece
    if (isList && text.length >= BATCH_LENGTH) {
      const lines = text.split('\n')
      const unfinished = lines.splice(-1)
      if (lines.length < 4 * OVERLAP && text.length < LONGEST_BATCH) continue
      const listed = lines.length > OVERLAP ? listedIn(lines, options) : null
      isList = listed !== null
      if (listed) {
        const [entries, lineCount] = listed
        yield { entries: renumbered(entries, linesBefore) }
        linesBefore += lineCount
        text = [...lines.slice(lineCount), ...unfinished].join('\n')
      }
    }
    if (!isList && Math.max(size, text.length) > MAX_WHOLE_BYTES) throw tooLarge(MAX_WHOLE_BYTES)
  }
  const { details, entries } = readPuzzles(text, options)
  yield { details, entries: renumbered(entries, linesBefore) }
}

async function* prefixed(first: Uint8Array, rest: AsyncIterable<Uint8Array>) {
  yield first
  yield* rest
}

/** Reads text or a picture from a file, or from standard input for `-`. Warnings call it `name`. */
export async function* readingsOf(
  path: string,
  name: string,
  options: ReadOptions,
): AsyncGenerator<Reading> {
  const size = path === '-' ? 0 : (await stat(path)).size
  const pieces = (path === '-' ? process.stdin : createReadStream(path)).iterator()
  const first: Uint8Array = (await pieces.next()).value ?? new Uint8Array()
  const bytes = prefixed(first, pieces)
  if (!isPicture(first)) return yield* textReadings(bytes, size, options)
  const { puzzleInPicture } = await import('./picture')
  yield { entries: [{ puzzle: await puzzleInPicture(name, bytes, options.kind) }] }
}
