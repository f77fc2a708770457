import * as v from 'valibot'
import { listed } from '@shared/base/words'
import { SUDOKU_SIZES, type Sudoku } from '@shared/kinds/sudoku/schema'
import { checkedGivens, parsedAs, sizeWithin, Unreadable, unsupported } from './codes/code'
import { givenOf } from './codes/fpuzzles-json'
import { rulesAmong } from './codes/fpuzzles-keys'
import { label, list, shape, words } from './codes/fpuzzles-schema'
import { quoted } from './format'
import { classicSudoku } from './plain/alphabets'

const ipuzSchema = shape({
  puzzle: list(list(label)),
  empty: v.optional(label, 0),
  title: words,
  author: words,
  notes: words,
})

/** The keys that say nothing about the rules. */
const HARMLESS = new Set(
  `version kind copyright publisher publication url uniqueid intro explanation annotation editor date
  difficulty origin block styles checksum volatile saved charset displaycharset boxes showoperators
  cageborder`.split(/\s+/),
)

const kindsOf = (value: unknown) =>
  v.is(v.object({ kind: v.array(v.string()) }), value) ? value.kind : []

export const isIpuz = (value: unknown): boolean =>
  kindsOf(value).some((kind) => kind.includes('ipuz.org/'))

/** Classic Sudoku only. */
export function fromIpuz(json: unknown): Sudoku {
  const other = kindsOf(json).find((kind) => !/ipuz\.org\/sudoku(?:#|$)/.test(kind))
  if (other) throw new Unreadable(`this ipuz file holds ${quoted(other)}, and only Sudoku is read`)
  const { puzzle, empty, title, author, notes, ...keys } = parsedAs('ipuz', ipuzSchema, json)
  // A key with a colon is some program's own extension.
  const others = Object.entries(keys).filter(([key]) => !HARMLESS.has(key) && !key.includes(':'))
  const rules = rulesAmong(Object.fromEntries(others))
  if (keys.boxes === false) rules.push('no boxes')
  if (rules.length > 0) throw unsupported(`${listed(rules.slice(0, 4))} in ipuz form`)
  const size = sizeWithin(puzzle.length, 'Sudoku', SUDOKU_SIZES)
  if (puzzle.some((row) => row.length !== size)) {
    throw new Unreadable(`ipuz data: "puzzle" must be ${size} rows of ${size} cells`)
  }
  const givens = puzzle
    .flat()
    .map((value, cell) => (!value || `${value}` === `${empty}` ? 0 : givenOf(size, cell, value)))
  return {
    ...classicSudoku(size, checkedGivens(size, givens)),
    ...(title && { title }),
    ...(author && { author }),
    ...(notes && { notes }),
  }
}
