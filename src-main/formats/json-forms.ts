import * as v from 'valibot'
import {
  commonFields,
  consistent,
  describeIssue,
  MISSING,
  numbers,
  wholeNumber,
} from '@shared/board/fields'
import { digitsFault } from '@shared/families/digits/board'
import { RULES } from '@shared/kinds'
import { SUDOKU_SIZES, type Sudoku } from '@shared/kinds/sudoku/schema'
import { statesRule } from '@shared/puzzles/house-rules'
import { decoded } from './codes/code'
import { fromFpuzzles } from './codes/fpuzzles-json'
import { entryOf, type Entry, type ReadOptions } from './format'
import { fromIpuz, isIpuz } from './ipuz'
import { isTooDeep, TOO_DEEP } from './json-syntax'
import { classicSudoku } from './plain/alphabets'
import { puzzleIn } from './plain/puzzle'
import { regionGrid } from './plain/region-grids'
import { BLANK, rowOf, tidied } from './plain/rows'
import { squareOfRows } from './plain/square'
import { CannotCarry, writerOf } from './writer'

/** The JSON that other programs write: an array of rows, Sudoku by rank, ipuz and f-puzzles' own. */

type JsonRow = string | (string | number | null)[]

const isCell = (cell: unknown) => cell === null || ['string', 'number'].includes(typeof cell)

/** A list of lists of strings is one grid if it is square, or else a grid in each list. */
export function isRows(value: unknown): value is JsonRow[] {
  if (!Array.isArray(value) || value.length === 0) return false
  if (value.every((row) => typeof row === 'string')) return true
  if (!value.every((row) => Array.isArray(row) && row.every(isCell))) return false
  const isGridOfText = (row: unknown[]) =>
    row.length > 2 &&
    row.every((text) => typeof text === 'string' && [...text].length === row.length)
  return !value.every(isGridOfText)
}

const cellsOf = (row: JsonRow, line: number) =>
  typeof row === 'string'
    ? rowOf(tidied({ text: row, line })).cells
    : row.map((cell) => String(cell ?? '').replace(/\s|\p{Variation_Selector}/gu, '') || BLANK)

function readRows(rows: JsonRow[], line: number, options: ReadOptions): Entry {
  const table = rows.map((row) => cellsOf(row, line))
  if (table.length === 1 && table[0].length === 1)
    return { error: 'a list of one symbol is not a board', line }
  const lined = table.map((cells) => ({ cells, line }))
  if (options.kind && RULES[options.kind].ofRegions) return regionGrid(lined, options.kind)
  const square = squareOfRows(table, line)
  return 'error' in square ? square : puzzleIn(square, options)
}

const boxSide = wholeNumber(Math.sqrt(SUDOKU_SIZES.min), Math.sqrt(SUDOKU_SIZES.max))

const rankedSchema = v.pipe(
  v.object({ ...commonFields, rank: boxSide, values: numbers }, MISSING),
  consistent(({ rank, values }) => [digitsFault('values', values, rank * rank)]),
)

function readRanked(value: unknown, line: number): Entry {
  const parsed = v.safeParse(rankedSchema, value, { abortEarly: true })
  if (!parsed.success) return { error: describeIssue(parsed.issues[0]), line }
  const { rank, values, ...details } = parsed.output
  const rules = Object.entries(Object(value)).filter(
    ([key, rule]) => key !== 'givens' && statesRule(key, rule),
  )
  const puzzle = { ...classicSudoku(rank * rank, values), ...details, ...Object.fromEntries(rules) }
  return entryOf(puzzle, line)
}

export function jsonEntry(value: unknown, line: number, options: ReadOptions): Entry {
  if (isTooDeep(value)) return { error: TOO_DEEP, line }
  if (isRows(value)) return readRows(value, line, options)
  const has = (key: string) =>
    typeof value === 'object' && value !== null && Object.hasOwn(value, key)
  if (has('version') && isIpuz(value)) return decoded(() => fromIpuz(value), line)
  if (has('kind')) return entryOf(value, line)
  if (has('size') && has('grid')) return decoded((warn) => fromFpuzzles(value, warn), line)
  return has('rank') || has('values') ? readRanked(value, line) : entryOf(value, line)
}

function rankedText({ size, givens }: Sudoku): string {
  const rank = Math.sqrt(size)
  if (!Number.isInteger(rank)) throw new CannotCarry('any size but 4×4, 9×9 and 16×16')
  return JSON.stringify({ rank, values: givens })
}

export const sudokuJsonWriter = writerOf('sudoku-json', {
  kinds: { sudoku: rankedText },
  join: (texts) => (texts.length === 1 ? texts[0] : `[\n${texts.join(',\n')}\n]`),
})
