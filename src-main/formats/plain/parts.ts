import { cheapest, distinct } from '@shared/base/lists'
import { plural, spelled } from '@shared/base/words'
import { quoted, type Fault, type Line } from '../format'
import {
  contentRows,
  fieldsOf,
  filledRows,
  firstOf,
  hasLetter,
  headingOf,
  isBlankMark,
  isNumber,
  MAX_LINE_LENGTH,
  rowOf,
  WHOLE_BOARD,
  type Row,
} from './rows'
import { hasEmptyCells, withEmptyCells } from './sheet'
import { SMALLEST_BOARD, type Square } from './square'
import { isHeaderNumbers, statesStars } from './size-line'

/** Cuts a text into parts. Every row goes into exactly one. */
export interface Part {
  /** The rows of words above the board. */
  heading: Row[]
  /** The board's own rows. A text with no board is one part with none. */
  rows: Row[]
  square?: Square | Fault
  /** True when more boards follow directly, so that the heading is that of a list. */
  isListed: boolean
  /** A star count just below the board, or the words after the last one. */
  ending: Row[]
}

/** Enough to see a title, the largest grid and what follows it. */
const LOOKAHEAD = 64

type Cells = Pick<Row, 'cells'>

const widthOf = (row: Cells) => row.cells.length

function leading(rows: Row[], test: (row: Row, index: number) => boolean): Row[] {
  const end = rows.findIndex((row, index) => !test(row, index))
  return end < 0 ? rows : rows.slice(0, end)
}

/** The rows up to the next blank line, title or whole board. */
const blockOf = (rows: Row[]) =>
  leading(rows, (row, i) => i === 0 || !(row.afterGap || row.prose || widthOf(row) >= WHOLE_BOARD))

export function usualWidth(rows: Cells[]): number {
  const widths = rows.map(widthOf)
  return cheapest(widths, (width) => -widths.filter((other) => other === width).length) ?? 0
}

function labelsIn(rows: Row[]): Set<string> {
  const labels = new Set<string>()
  for (const { cells } of rows) for (const cell of cells) if (!isBlankMark(cell)) labels.add(cell)
  return labels
}

const isWord = ({ cells, separated }: Row) =>
  !separated && cells.filter(hasLetter).length * 4 >= cells.length

/** Numbers alone, or a letter and a number, as in `k 2`. */
const isHeader = (row: Row) => isHeaderNumbers(row) || /^\p{L} \d+$/u.test(row.tokens.join(' '))

/** True when the row is spelt like those of the grid, and so is neither its title nor its header. */
export function isRowOf(row: Row, grid: Row[]): boolean {
  const width = usualWidth(grid)
  if (row.prose || (isHeader(row) && width >= SMALLEST_BOARD)) return false
  if (row.separated) return true
  if (widthOf(row) < width - 1 || widthOf(row) > width + 2) return false
  const [labels, own] = [labelsIn(grid), distinct(row.cells)]
  const foreign = own.filter((cell) => !labels.has(cell) && !isBlankMark(cell))
  const repeats = own.length * 2 <= widthOf(row) && isWord(row) === isWord(grid[0])
  return foreign.length * 2 < own.length || repeats
}

/** A line of 16 is a 4×4 board or a row of a 16×16, and the symbols near it tell which. */
function isWholeBoard(rows: Row[]): boolean {
  const [first] = rows
  const width = widthOf(first)
  if (first.prose || width >= WHOLE_BOARD) return !first.prose
  const size = Math.sqrt(width)
  if (size === 1) return first.cells[0] === '0' && !(rows.length > 1 && gridAt(rows.slice(1)))
  if (!Number.isInteger(size)) return false
  // A grid may be double-spaced, but a run of lines ends where another block starts.
  const startsBlock = (row: Row, i: number) => row.afterGap && rows[i + 1]?.afterGap === false
  const isInRun = !first.afterGap && size >= SMALLEST_BOARD
  const alike = leading(rows, (row, i) => !(isInRun && startsBlock(row, i)))
    .slice(0, width)
    .filter((row) => !row.prose && Math.abs(widthOf(row) - width) <= 2)
  const labels = labelsIn(alike).size
  if (size < SMALLEST_BOARD) return first.separated && first.cells.every(isNumber) && labels <= size
  const isDraftGrid =
    alike.length === width &&
    (first.separated ? first.cells.some(isBlankMark) : first.cells.some(hasLetter))
  return alike.length === 1 || (labels <= 2 * size - 1 && !isDraftGrid)
}

/** As many rows as the first has cells, all of that width. */
function squareRows(rows: Row[]): Row[] | undefined {
  const size = widthOf(rows[0])
  const grid = leading(rows.slice(0, size), (row) => !row.prose && widthOf(row) === size)
  return grid.length === size ? grid : undefined
}

/** The grid that starts at the first row, if it is complete and has no row left over. */
function gridAt(rows: Row[]): Row[] | undefined {
  const grid = squareRows(rows)
  if (!grid) return undefined
  const size = grid.length
  const rest = blockOf(rows.slice(size - 1)).slice(1)
  if (size === 1)
    return (rows.at(1)?.afterGap ?? true) && grid[0].cells[0] === 'A' ? grid : undefined
  if (rest.length === 0)
    return size >= SMALLEST_BOARD || labelsIn(grid).size <= size ? grid : undefined
  if (size < SMALLEST_BOARD) return undefined
  if (!isRowOf(rest[0], grid)) return grid
  // With no blank line after it, this is a grid only if another board is stacked below.
  const alike = leading(rest, (row) => widthOf(row) === size)
  const isStacked =
    alike.length > 0 ? alike.length * 2 > size : squareRows(rest) || isWholeBoard(rest)
  return blockOf(grid).length === size && isStacked ? grid : undefined
}

/** True when the first row is no board, nor part of one, nor a damaged one. */
function isWords(rows: Row[]): boolean {
  const [first, ...rest] = rows
  if (first.prose) return true
  if (widthOf(first) >= WHOLE_BOARD) return false
  const isLine = isWholeBoard(rows)
  const grid = gridAt(rows)
  if (grid && blockOf(rows).length === grid.length) return false
  const isSmall = widthOf(first) < SMALLEST_BOARD
  const isSigns = isSmall && !first.cells.some(isNumber)
  if (rest.length === 0 || rest[0].prose) {
    return !isLine && (isSigns || isWord(first) || isHeaderNumbers(first))
  }
  if (isLine) return isWord(first) && labelsIn([first]).size > 2 * Math.sqrt(widthOf(first)) - 1
  if (isWholeBoard(rest)) {
    const statesSize = first.tokens.includes(String(Math.sqrt(widthOf(rest[0]))))
    return (
      isWord(first) ||
      isSigns ||
      (isHeaderNumbers(first) && (statesSize || first.tokens.length === 1))
    )
  }
  const below = squareRows(rest) ?? blockOf(rest)
  const isDamagedLine = !isWord(first) && widthOf(first) >= 12 && rest[0].afterGap
  return !isDamagedLine && ((isSmall && !grid && isHeaderNumbers(first)) || !isRowOf(first, below))
}

function lineSquare({ text, cells, separated, line }: Row): Square | Fault {
  if (text.length > MAX_LINE_LENGTH) return { error: 'this line is longer than any board', line }
  const isPaired =
    !separated && cells.length >= 200 && Number.isInteger(Math.sqrt(cells.length / 2))
  const symbols = isPaired
    ? (cells.join('').match(/../g) ?? []).map((pair) => pair.replace('..', '.'))
    : cells
  const size = Math.sqrt(symbols.length)
  if (!Number.isInteger(size)) {
    return { error: `${plural(cells.length, 'cell')} cannot fill a square board`, line }
  }
  return {
    size,
    cells: symbols,
    layout: separated ? 'separated line' : 'joined line',
    lines: [line],
  }
}

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ')

export const unevenRow = (row: Cells, width: number): string =>
  `this row has ${plural(widthOf(row), 'cell')}, and the others have ${width}`

/** Says why rows make no grid, and how many of them to pass over. */
function brokenGrid(rows: Row[]): [Fault, number] {
  const block = blockOf(rows)
  const width = usualWidth(block)
  const used = block.length >= 2 * width && width >= SMALLEST_BOARD ? block.slice(0, width) : block
  const short = used.filter((row) => widthOf(row) === used.length - 1)
  const full = used.filter((row) => widthOf(row) === used.length)
  if (short.length > 1 && full.length > 0 && short.length + full.length === used.length) {
    const cell = ORDINALS[used.length - 1] ?? 'last'
    const error = `${spelled(short.length)} rows lack their ${cell} cell, and this is the first of them`
    return [{ error, line: short[0].line }, used.length]
  }
  const odd = used.find((row) => widthOf(row) !== width)
  const error = odd
    ? unevenRow(odd, width)
    : `this grid has ${plural(used.length, 'row')} of ${plural(width, 'cell')}, and must be square`
  return [{ error, line: (odd ?? used[0]).line }, used.length]
}

const notABoard = (row: Line): Fault => ({
  error: `${quoted(headingOf(row))} is not a board`,
  line: row.line,
})

/** The square that starts at the first row, and how many rows it takes. */
function squareAt(rows: Row[], amongLines: boolean): [Square | Fault, number] {
  const [first] = rows
  if (first.prose) return [notABoard(first), 1]
  if (isWholeBoard(rows)) return [lineSquare(first), 1]
  const grid = gridAt(rows)
  if (grid) {
    const [cells, lines] = [grid.flatMap((row) => row.cells), grid.map((row) => row.line)]
    return [{ size: grid.length, cells, layout: 'grid', lines }, grid.length]
  }
  if (!amongLines && !(rows.length > 1 && isWholeBoard(rows.slice(1)))) return brokenGrid(rows)
  const square = lineSquare(first)
  if ('error' in square) return [square, 1]
  return blockOf(rows).length > 1 && square.size >= SMALLEST_BOARD
    ? brokenGrid(rows)
    : [notABoard(first), 1]
}

function* rowsOf(text: string): Generator<Row> {
  const sample = firstOf(contentRows(text), LOOKAHEAD)
  const rows = hasEmptyCells(sample) ? withEmptyCells(contentRows(text)) : contentRows(text)
  let puzzleColumn = -1
  for (const row of filledRows(rows, sample)) {
    const fields = row.prose || puzzleColumn >= 0 ? fieldsOf(row.text) : []
    const named = fields.length > 1 ? fields.findIndex((field) => /^puzzle$/i.test(field)) : -1
    const field = fields[puzzleColumn] ?? ''
    if (named >= 0 && fields.some((name) => /^solution$/i.test(name))) puzzleColumn = named
    else if (field.length < 16) yield row
    else yield { ...rowOf({ text: field, line: row.line }), afterGap: row.afterGap }
  }
}

/** True when the words start with a count that touches the board above, and not the one below. */
const isFooter = ([first, second]: Row[], below: Row, above: Part) =>
  first?.afterGap === false &&
  (second ?? below).afterGap &&
  statesStars(first) &&
  !above.heading.some(statesStars)

/** The boards in plain text, whether each is on one line or a row to a line. */
export function* partsOf(text: string): Generator<Part> {
  const source = rowsOf(text)
  const ahead: Row[] = []
  let heading: Row[] = []
  /** True just after a board on one line with no title, where words are a mistake. */
  let amongLines = false
  let last: Part | undefined
  for (;;) {
    for (let next; ahead.length < LOOKAHEAD && !(next = source.next()).done;) ahead.push(next.value)
    if (ahead.length === 0) break
    amongLines &&= !ahead[0].afterGap
    const isNextHeader = last && last.rows.length > 1 && isHeaderNumbers(ahead[0])
    if (isNextHeader || (!amongLines && isWords(ahead))) {
      heading.push(...ahead.splice(0, 1))
      continue
    }
    const [square, taken] = squareAt(ahead, amongLines)
    const rows = ahead.splice(0, taken)
    const isListed = taken === 1 && ahead.length > 0 && !ahead[0].afterGap && !isWords(ahead)
    if (last && isFooter(heading, rows[0], last)) last.ending = heading.splice(0, 1)
    if (last) yield last
    last = { heading, rows, square, isListed, ending: [] }
    amongLines = taken === 1 && (isListed || heading.length + rows[0].comments.length === 0)
    heading = []
  }
  yield { heading: [], rows: [], isListed: false, ...last, ending: heading }
}
