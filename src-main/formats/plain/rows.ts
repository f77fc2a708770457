import Papa from 'papaparse'
import { allLines, type Line } from '../format'

/** A line of plain text, cut into the cells that it would hold as part of a board. */
export interface Row extends Line {
  /** The pieces between separators. */
  tokens: string[]
  cells: string[]
  /** False when the cells are run together. */
  separated: boolean
  /** True for words, which cannot be part of a board. */
  prose: boolean
  /** True when a blank line comes before it. */
  afterGap: boolean
  /** The comment lines that come before it. */
  comments: Line[]
}

export const BLANK = '.'
export const isBlankMark = (cell: string): boolean => cell.length === 1 && '._*-'.includes(cell)
export const isNumber = (cell: string): boolean => /^\d+$/.test(cell)
export const hasLetter = (text: string): boolean => /\p{L}/u.test(text)

/** No row of a grid is as long as this, and no line of a board is longer than the other. */
export const WHOLE_BOARD = 31
export const MAX_LINE_LENGTH = 20_000

/** A grid of 16 written box by box has this many pieces to a row, and no other has more. */
const MAX_BOXES_ACROSS = 4

const INVISIBLE = /\p{Variation_Selector}|[\u200B\u2060\uFEFF]/gu
const SYMBOL = /.(?:\p{M}|\p{Emoji_Modifier}|\u200D.)*/gu

const symbolsOf = (text: string): string[] =>
  /^[ -~]*$/.test(text) ? text.split('') : (text.match(SYMBOL) ?? [])

/** A spreadsheet row's cells, empty ones included. */
export function fieldsOf(text: string): string[] {
  const delimiter = ['\t', ';'].find((mark) => text.includes(mark)) ?? ','
  const [fields = []] = Papa.parse<string[]>(text, { delimiter }).data
  return fields.map((field) => field.trim())
}

/** A line as a title, without the quotes and empty cells that a spreadsheet adds. */
export function headingOf({ text }: Line): string {
  const filled = fieldsOf(text).filter(Boolean)
  return filled.length === 1 ? filled[0] : filled.join(', ')
}

/** A whole Sudoku run together, among other columns such as a hash, a rating or its solution. */
function boardToken(tokens: string[]): string | undefined {
  const long = tokens.filter(
    (token) => token.length >= WHOLE_BOARD && !/[:/()[\]{}<>=]/.test(token),
  )
  return long.find((token) => Number.isInteger(Math.sqrt(token.length))) ?? long[0]
}

function areCells(tokens: string[]): boolean {
  if (tokens.length > MAX_BOXES_ACROSS) return true
  if (tokens.length === 2 && tokens.every((token) => token.length === 2 && token < '\x7F'))
    return false
  return (
    tokens.length > 1 &&
    tokens.every((token) => /^\d\d$/.test(token) || symbolsOf(token).length === 1)
  )
}

/** Brackets, or a date. */
const NO_CELLS = /[[\]{}()]|^(?:19|20)\d\d-\d\d-\d\d$/

function isProse(tokens: string[]): boolean {
  if (tokens.some((token) => NO_CELLS.test(token))) return true
  const words = tokens.filter((token) => token.length > 1 && hasLetter(token))
  if (words.length === 0) return false
  if (tokens.length >= 9) return words.length * 4 > tokens.length
  if (/[:/!?=#’']/.test(tokens.join(''))) return true
  if (tokens.length > MAX_BOXES_ACROSS) return words.length > 1
  const isBoxByBox = tokens.every(
    (token) => token.length === tokens[0].length && !/\p{Lu}\p{Ll}/u.test(token),
  )
  return tokens.length > 1 && !isBoxByBox
}

export function rowOf({ text, line }: Line): Row {
  const visible = text.slice(0, MAX_LINE_LENGTH).replace(INVISIBLE, '')
  const hasSeparators = /[^\s|][\s,;]/.test(visible.trim())
  const pieces = visible.split(/[\s,;"|│┃]+/).filter(Boolean)
  // Bars alone may stand between boxes, as in `12|34`, or between cells.
  const tokens =
    hasSeparators || pieces.length > MAX_BOXES_ACROSS ? pieces : [pieces.join('')].filter(Boolean)
  const board = boardToken(tokens)
  const separated = !board && areCells(tokens)
  const cells = separated ? tokens : symbolsOf(board ?? tokens.join(''))
  const prose = !board && isProse(tokens)
  return { text, line, tokens, cells, separated, prose, afterGap: false, comments: [] }
}

/** A frame may have dots, colons and apostrophes at its corners. */
const RULER = /^(?:[-+*=_~\u2500-\u257F]+|(?:[.:'+]-{3,})+[.:'+]?)$/

const isRuler = ({ tokens }: Row) => tokens.length > 0 && tokens.every((token) => RULER.test(token))

/** Not `#REF!` and its like, which a spreadsheet leaves in place of a cell. */
const COMMENT = /^"?(?:#(?!N\/A|[A-Z/0]{3,6}[!?])|%|\/\/)/

export const isComment = (text: string): boolean => COMMENT.test(text.trimStart())

export const titleInComments = (comments: Line[]): string | undefined =>
  comments.map((comment) => /^#+ (.+)/.exec(headingOf(comment))?.[1].trim()).find(Boolean)

/** Full-width digits as plain ones, and a table's `7.0` as `7`. */
export function tidied({ text, line }: Line): Line {
  const narrow = text.replace(/[\uFF01-\uFF5E]/g, (sign) => sign.normalize('NFKC'))
  return { text: narrow.replace(/(?<=(?:^|[,;\t]) ?\d\d?)\.0(?=[,;\t]|$)/g, ''), line }
}

/** What Markdown, Excel and qqwing put around boards. */
const ASIDE =
  /^(?:```|"?sep=|Number of (?![Ss]tars|[Qq]ueens)|(?:Difficulty|Time): (?!.*[Ss]tar)|The solution to the puzzle)/

/** The lines that may hold a board or a title, and the blank ones between them. */
export function* contentRows(text: string): Generator<Row> {
  const hasSections = /^\[Puzzle\]/im.test(text)
  let isWanted = !hasSections
  let comments: Line[] = []
  for (const line of allLines(text)) {
    const start = line.text.trimStart()
    if (hasSections && start.startsWith('[')) isWanted = /^\[Puzzle\]/i.test(start)
    else if (isComment(start)) comments.push(line)
    else if (isWanted && !ASIDE.test(start)) {
      const row = rowOf(tidied(line))
      if (row.tokens.length > 0 && !isRuler(row)) [row.comments, comments] = [comments, []]
      yield row
    }
  }
}

export function firstOf<T>(items: Iterable<T>, count: number): T[] {
  const first: T[] = []
  for (const item of items) if (first.push(item) === count) break
  return first
}

/** Drops rulers, and turns blank lines into `afterGap`. `sample` is the start of the same rows. */
export function* filledRows(rows: Iterable<Row>, sample: Row[]): Generator<Row> {
  // Where `-` or `*` is the blank, an empty row looks like a ruler.
  const isEmptyRow = ({ cells }: Row) =>
    cells.every((cell) => cell === cells[0] && isBlankMark(cell)) &&
    sample.some(
      (row) => row.cells.length === cells.length && row.cells.includes(cells[0]) && !isRuler(row),
    )
  let afterGap = true
  for (const row of rows) {
    if (row.tokens.length === 0) afterGap = true
    else if (!isRuler(row) || isEmptyRow(row)) {
      yield { ...row, afterGap }
      afterGap = false
    }
  }
}
