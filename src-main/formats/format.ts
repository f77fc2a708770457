import * as v from 'valibot'
import { describeIssue } from '@shared/board/fields'
import type { KindName, Puzzle } from '@shared/kinds'
import type { Pack, PackDetails } from '@shared/puzzles/pack'
import { puzzleSchema } from '@shared/puzzles/puzzle'

/** A puzzle, or why the text that starts at this line is not one. Lines count from 1. */
export type Entry = Found | Fault

export interface Found {
  puzzle: Puzzle
  /** What the text holds and the puzzle does not, or what had to be assumed. */
  warnings?: Line[]
}

export type Warn = (text: string) => void

export function withWarnings(entry: Entry, found: (Line | undefined)[]): Entry {
  const warnings = found.filter((each) => each !== undefined)
  if ('error' in entry || warnings.length === 0) return entry
  return { ...entry, warnings: [...(entry.warnings ?? []), ...warnings] }
}

export interface Fault {
  error: string
  line: number
  /** Present when the text fits each of these kinds, and `ReadOptions.kind` would settle it. */
  kinds?: KindName[]
}

/** The entry of a text that is part of a longer one, with the longer one's line numbers. */
export function shifted(entry: Entry, linesBefore: number): Entry {
  const shift = <T extends { line: number }>(at: T) => ({ ...at, line: at.line + linesBefore })
  if ('error' in entry) return shift(entry)
  return entry.warnings ? { ...entry, warnings: entry.warnings.map(shift) } : entry
}

/** The entries if one of them passes `test`, or else what `otherwise` makes of them all. */
export function* ifAny(
  entries: Iterable<Entry>,
  test: (entry: Entry) => boolean,
  otherwise: (entries: Entry[]) => Iterable<Entry>,
): Generator<Entry> {
  let held: Entry[] | undefined = []
  for (const entry of entries) {
    if (held && test(entry)) {
      yield* held
      held = undefined
    }
    if (held) held.push(entry)
    else yield entry
  }
  if (held) yield* otherwise(held)
}

export interface Reading {
  /** Present when the text is a pack, and so may be saved over. */
  details?: PackDetails
  /** Lazy where the format allows, so that a long file is never held as puzzles all at once. */
  entries: Iterable<Entry>
}

export interface ReadOptions {
  /** Settles a text that could be read as more than one kind. */
  kind?: KindName
}

export interface Reader {
  recognizes(text: string): boolean
  read(text: string, options: ReadOptions): Reading
}

export interface Writer {
  write(pack: Pack): string
}

/** Checks a puzzle, and gives it the title that was found beside it, if any. */
export function entryOf(value: unknown, line: number, title?: string): Entry {
  const titled = title ? { ...Object(value), title } : value
  const parsed = v.safeParse(puzzleSchema, titled, { abortEarly: true })
  return parsed.success
    ? { puzzle: parsed.output }
    : { error: describeIssue(parsed.issues[0]), line }
}

export interface Line {
  text: string
  line: number
}

export function* allLines(text: string): Generator<Line> {
  let line = 1
  for (const [whole, content] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (whole) yield { text: content, line: line++ }
  }
}

/** The lines that are not blank, trimmed. */
export function* filledLines(source: string): Generator<Line> {
  for (const { text, line } of allLines(source)) if (text.trim()) yield { text: text.trim(), line }
}

/** A piece of the user's text, short enough for a message. */
export const quoted = (text: string): string =>
  JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text)

export const lineAt = (text: string, offset: number): number =>
  text.slice(0, offset).split(/\r\n?|\n/).length
