import type { TextFormat } from '@shared/format-names'
import type { Pack } from '@shared/pack'
import { factsReader, factsWriter } from './asp-facts'
import { bankWriter } from './bank'
import { fpuzzlesWriter, sudokupadWriter } from './codes/fpuzzles'
import { keenWriter } from './codes/keen'
import { puzzlinkWriter } from './codes/puzzlink'
import { codesReader } from './codes/reader'
import { soloWriter } from './codes/solo'
import { dimacsRefuser, dimacsWriter } from './dimacs'
import type { Reader, Reading, ReadOptions, Writer } from './format'
import { jsonReader, packWriter } from './json'
import { sudokuJsonWriter } from './json-forms'
import { jsonlReader, jsonlWriter } from './jsonl'
import { openSudokuReader } from './opensudoku'
import { pipeListReader, pipeListWriter } from './pipe-list'
import { readPlain } from './plain/reader'
import { gridWriter, lineWriter, sdkWriter, sdmWriter, ssWriter } from './plain/writers'
import { starterWriter } from './starter'

/** Tried in order: the content picks the format, never the file's name. Plain text comes last. */
const READERS: Reader[] = [
  jsonlReader,
  jsonReader,
  openSudokuReader,
  dimacsRefuser,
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
  const text = source
    .replace(/^\uFEFF/, '')
    .replace(FENCE, blanked)
    .replace(PREAMBLE, blanked)
  const reader = READERS.find((candidate) => candidate.recognizes(text))
  return reader ? reader.read(text, options) : { entries: readPlain(text, options) }
}

/** Throws, naming the puzzle and the feature, if the format cannot carry all of the pack. */
export const writePuzzles = (format: TextFormat, pack: Pack): string => WRITERS[format].write(pack)
