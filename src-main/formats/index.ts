import type { TextFormat } from '@shared/format-names'
import type { Pack } from '@shared/pack'
import type { Reader, Reading, ReadOptions, Writer } from './format'
import { jsonReader, packWriter } from './json'
import { jsonlReader, jsonlWriter } from './jsonl'
import { queensLineReader } from './queens-line'

/** Tried in order: the content picks the format, never the file's name. */
const READERS: Reader[] = [jsonlReader, jsonReader, queensLineReader]

const WRITERS: Record<TextFormat, Writer> = { regent: packWriter, jsonl: jsonlWriter }

export function readPuzzles(text: string, options: ReadOptions = {}): Reading {
  const reader = READERS.find((candidate) => candidate.recognizes(text))
  if (reader) return reader.read(text, options)
  const error = text.trim() ? 'this is not a puzzle format that Regent reads' : 'the file is empty'
  return { entries: [{ error, line: 1 }] }
}

export const writePuzzles = (format: TextFormat, pack: Pack): string => WRITERS[format].write(pack)
