import * as v from 'valibot'
import { cellName, square } from '@shared/base/grid'
import { describeIssue } from '@shared/board/fields'
import type { Puzzle } from '@shared/kinds'
import { entryOf, quoted, withWarnings, type Entry, type Line, type Warn } from '../format'

/** A code is a whole puzzle in one word: a game ID or a link. */

/** Thrown by a decoder. The message is the whole fault. */
export class Unreadable extends Error {}

export type Decode = (warn: Warn) => Puzzle

export function decoded(decode: Decode, line: number): Entry {
  const warnings: Line[] = []
  try {
    const puzzle = decode((text) => warnings.push({ text, line }))
    return withWarnings(entryOf(puzzle, line), warnings)
  } catch (error) {
    if (error instanceof Unreadable) return { error: error.message, line }
    throw error
  }
}

export const unsupported = (what: string): Unreadable =>
  new Unreadable(`this puzzle has ${what}, which Regent does not support`)

/** Another program's JSON, as the schema reads it. */
export function parsedAs<T>(
  program: string,
  schema: v.GenericSchema<unknown, T>,
  json: unknown,
): T {
  const parsed = v.safeParse(schema, json, { abortEarly: true })
  if (parsed.success) return parsed.output
  throw new Unreadable(`${program} data: ${describeIssue(parsed.issues[0])}`)
}

export const placeOf = (size: number, cell: number): string => cellName(square(size), cell)

/** Every decoder starts here, so that nothing is allocated for a size past the limits. */
export function sizeWithin(size: number, kind: string, { min, max }: { min: number; max: number }) {
  if (Number.isInteger(size) && size >= min && size <= max) return size
  throw new Unreadable(`a ${kind} has ${min} to ${max} rows, and this has ${size}`)
}

/** Cuts all of `text` into matches of `symbol`, which must have the flags `g` and `y`. */
export function symbolsOf(text: string, symbol: RegExp, part: string): RegExpExecArray[] {
  const symbols = [...text.matchAll(symbol)]
  const end = symbols.reduce((length, [whole]) => length + whole.length, 0)
  if (end === text.length) return symbols
  throw new Unreadable(`the ${part} cannot be read from ${quoted(text.slice(end))}`)
}

export function checkedGivens(size: number, givens: number[]): number[] {
  const cell = givens.findIndex((digit) => digit > size)
  if (cell < 0) return givens
  const fault = `has ${givens[cell]}, which is not a digit of a ${size}×${size} Sudoku`
  throw new Unreadable(`${placeOf(size, cell)} ${fault}`)
}

/** Spells a run of empty cells, where each letter skips one more than the letter before. */
export const gapText = (length: number, letters: string): string =>
  letters.slice(-1).repeat(Math.floor(length / letters.length)) +
  (letters[(length % letters.length) - 1] ?? '')

export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    throw new Unreadable('this link has a % that starts no escape; it may have been cut short')
  }
}
