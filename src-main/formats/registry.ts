import type { TextFormat } from '@shared/puzzles/format-names'
import type { Pack } from '@shared/puzzles/pack'
import { factsReader, factsWriter } from './asp-facts'
import { bankWriter } from './bank'
import { fpuzzlesWriter, sudokupadWriter } from './codes/fpuzzles'
import { issReader } from './codes/iss'
import { keenWriter } from './codes/keen'
import { puzzlinkWriter } from './codes/puzzlink'
import { codesReader } from './codes/reader'
import { soloWriter } from './codes/solo'
import { dimacsWriter } from './dimacs'
import {
  filledLines,
  ifAny,
  type Reader,
  type Reading,
  type ReadOptions,
  type Writer,
} from './format'
import { jsonlReader, jsonlWriter, jsonReader, packWriter } from './json'
import { sudokuJsonWriter } from './json-forms'
import { openSudokuReader } from './opensudoku'
import { otherFileRefusers } from './other-programs'
import { pipeListReader, pipeListWriter } from './pipe-list'
import { readLevels } from './plain/level'
import { readPlain } from './plain/reader'
import { statesStars } from './plain/size-line'
import { gridWriter, lineWriter, sdkWriter, sdmWriter, ssWriter } from './plain/writers'
import { starterWriter } from './starter'

/** Keys of the JSON forms that Regent knows, whose own faults say the most. */
const KNOWN_KEY = /"(?:kind|rank)"\s*:|"regent-pack"|"given"\s*:\s*true/

/** What starts like JSON and yields no puzzle may be another program's levels. */
const orLevels = (reader: Reader): Reader => ({
  recognizes: reader.recognizes,
  read(text, options) {
    const reading = reader.read(text, options)
    if (KNOWN_KEY.test(text)) return reading
    const entries = ifAny(
      reading.entries,
      (entry) => 'puzzle' in entry || 'kinds' in entry,
      (faults) => readLevels(text, options) ?? faults.slice(0, 1),
    )
    return { ...reading, entries }
  },
})

/** Tried in order: the content picks the format, never the file's name. Plain text comes last. */
const READERS: Reader[] = [
  orLevels(jsonlReader),
  orLevels(jsonReader),
  openSudokuReader,
  issReader,
  ...otherFileRefusers,
  factsReader,
  codesReader,
  pipeListReader,
]

const WRITERS: Record<TextFormat, Writer> = {
  regent: packWriter,
  jsonl: jsonlWriter,
  line: lineWriter,
  grid: gridWriter,
  lp: factsWriter,
  pipelist: pipeListWriter,
  'sudoku-json': sudokuJsonWriter,
  starter: starterWriter,
  bank: bankWriter,
  sdk: sdkWriter,
  sdm: sdmWriter,
  ss: ssWriter,
  keen: keenWriter,
  solo: soloWriter,
  puzzlink: puzzlinkWriter,
  fpuzzles: fpuzzlesWriter,
  sudokupad: sudokupadWriter,
  dimacs: dimacsWriter,
}

/** A code fence round the whole text, as chat and Markdown have it, and comments above JSON. */
const FENCE = /^\s*```\w*(?=[\r\n])|```\s*$/g
const PREAMBLE = /^(?:\s*(?:#|\/\/).*[\r\n]){1,20}(?=\s*(?:\{|\[\s*["{[]))/

/** Line breaks stay, so that faults are reported on the right line. */
const blanked = (text: string) => text.replace(/./g, '')

export function readPuzzles(source: string, options: ReadOptions = {}): Reading {
  const whole = source.replace(/^\uFEFF/, '').replace(FENCE, blanked)
  // A bare table has no place for its stars but the comments above it.
  const hasStars = [...filledLines(PREAMBLE.exec(whole)?.[0] ?? '')].some(statesStars)
  const levels = hasStars && !KNOWN_KEY.test(whole) && readLevels(whole, options)
  if (levels) return { entries: levels }
  const text = whole.replace(PREAMBLE, blanked)
  const reader = READERS.find((candidate) => candidate.recognizes(text))
  return reader ? reader.read(text, options) : { entries: readPlain(text, options) }
}

/** Throws, naming the puzzle and the feature, if the format cannot carry all of the pack. */
export const writePuzzles = (format: TextFormat, pack: Pack): string => WRITERS[format].write(pack)
