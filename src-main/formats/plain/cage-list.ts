import { ascending } from '@shared/base/lists'
import { plural } from '@shared/base/words'
import { operatorFor, type Operator } from '@shared/constraints/cage/cage'
import { entryOf, quoted, type Entry, type Line, type ReadOptions } from '../format'
import { classicSudoku } from './alphabets'
import { contentRows, firstOf, headingOf, isNumber } from './rows'

/** A cage to a line: its cells, its operator and its target, in any order. */

const CELL = /[([]\s*(\d+)\s*,\s*(\d+)\s*[)\]]|\br(\d+)c(\d+)\b|\b([a-p])(\d\d?)\b/gi

/** Cells by number, as a field of their own: `7#0-1-4#+`. */
const NUMBERED_CELLS = /[#|](\d+(?:-\d+)*)[#|]/

const OPERATOR_WORDS: [RegExp, Operator][] = [
  [/^(?:add|sum|plus)/i, '+'],
  [/^(?:sub|minus|diff)/i, '-'],
  [/^(?:mul|times|prod)/i, '*'],
  [/^(?:div|quot)/i, '/'],
  [/^(?:eq|const|none|given|[.!]$)/i, '='],
]

/** More lines than the largest board has cells. */
const MOST_LINES = 300

interface ListedCage extends Line {
  /** Each cell's row and column, or its one number in row order. */
  places: number[][]
  op?: Operator
  target: number
}

/** In `A2`, the letter is the row. */
const numberIn = (part: string) => (/\d/.test(part) ? Number(part) : parseInt(part, 36) - 9)

const CLUE_WORD = /\d+|[a-z]+|[^\s,;:"'()[\]{}]/gi

function cageOn({ text, line }: Line): ListedCage | undefined {
  if (text.length > 1000) return undefined
  const numbered = NUMBERED_CELLS.exec(text)?.[1].split('-')
  const places =
    numbered?.map((cell) => [Number(cell)]) ??
    [...text.matchAll(CELL)].map(([, ...parts]) => parts.filter(Boolean).map(numberIn))
  const clue = text.replace(numbered ? NUMBERED_CELLS : CELL, ' ').match(CLUE_WORD) ?? []
  const [targets, signs] = [clue.filter(isNumber), clue.filter((word) => !isNumber(word))]
  const [sign = ''] = signs
  const op = operatorFor(sign) ?? OPERATOR_WORDS.find(([word]) => word.test(sign))?.[1]
  if (places.length === 0 || targets.length !== 1 || signs.length > (op ? 1 : 0)) return undefined
  return { text, line, places, op, target: Number(targets[0]) }
}

function puzzleOf(listed: ListedCage[], title: string | undefined, { kind }: ReadOptions): Entry {
  const [{ line }] = listed
  const all = listed.flatMap(({ places }) => places)
  const numbers = all.flat()
  const first = numbers.includes(0) ? 0 : 1
  const span = Math.max(...numbers) - first + 1
  const size = numbers.length === all.length ? Math.ceil(Math.sqrt(span)) : span
  const cellAt = (place: number[]) => place.reduce((cell, at) => cell * size + at - first, 0)
  if (all.length !== size * size) {
    const board = `a ${size}×${size} board has ${size * size}`
    return { error: `the cages list ${plural(all.length, 'cell')}, and ${board}`, line }
  }
  const cages = listed.map(({ places, op = '?', target }) => ({
    cells: ascending(places.map(cellAt)),
    op: places.length === 1 ? '=' : op,
    target,
  }))
  const areSums = cages.every(({ op }) => '+?='.includes(op))
  if (!areSums || kind === 'kenken') return entryOf({ kind: 'kenken', size, cages }, line, title)
  if (kind === 'sudoku') {
    const sums = cages.map(({ cells, target }) => ({ cells, target }))
    const empty = classicSudoku(size, Array<number>(size * size).fill(0))
    return entryOf({ ...empty, cages: sums }, line, title)
  }
  const advice = 'say which with --kind kenken or --kind sudoku'
  const error = `these cages could be KenKen or killer Sudoku; ${advice}`
  return { error, line, kinds: ['kenken', 'sudoku'] }
}

export function readCageList(text: string, options: ReadOptions): Entry[] | undefined {
  const rows = firstOf(contentRows(text), MOST_LINES).filter(({ tokens }) => tokens.length > 0)
  const cages = rows.map(cageOn)
  const listed = cages.filter((cage) => cage !== undefined)
  if (listed.length < 3 || listed.length * 2 <= rows.length) return undefined
  const start = cages.indexOf(listed[0])
  const stray = rows.find((_, i) => i > start && !cages[i])
  if (stray) {
    const error = `${quoted(stray.text.trim())} is not a cage, which is cells, an operator and a target`
    return [{ error, line: stray.line }]
  }
  const heading = rows.slice(0, start)
  const words = heading.find(({ text }) => !/^\W*(?:size\W*)?[\d\sx×]+$/i.test(text))
  return [puzzleOf(listed, words && headingOf(words), options)]
}
