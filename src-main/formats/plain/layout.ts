import { cheapest, distinct } from '@shared/lists'
import { plural } from '@shared/words'
import { quoted, type Fault } from '../format'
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

/** A square of symbols, not yet known to be Queens or Sudoku. */
export interface Square {
  size: number
  cells: string[]
  layout: 'grid' | 'separated line' | 'joined line'
  /** A line for each row, or one for them all. */
  lines: number[]
  title?: string
  /** The other columns of a joined line. */
  tokens?: string[]
}

export const lineOf = ({ size, lines }: Square, cell: number): number =>
  lines[Math.floor(cell / size)] ?? lines[0]

/** Enough to see a title, the largest grid and what follows it. */
const LOOKAHEAD = 64

const widthOf = (row: Row) => row.cells.length

function leading(rows: Row[], test: (row: Row, index: number) => boolean): Row[] {
  const end = rows.findIndex((row, index) => !test(row, index))
  return end < 0 ? rows : rows.slice(0, end)
}

/** The rows up to the next blank line, title or whole board. */
const blockOf = (rows: Row[]) =>
  leading(rows, (row, i) => i === 0 || !(row.afterGap || row.prose || widthOf(row) >= WHOLE_BOARD))

function labelsIn(rows: Row[]): Set<string> {
  const labels = new Set<string>()
  for (const { cells } of rows) for (const cell of cells) if (!isBlankMark(cell)) labels.add(cell)
  return labels
}

/** A line of 16 is a 4×4 board or a row of a 16×16, and the symbols near it tell which. */
function isWholeBoard(rows: Row[]): boolean {
  const [first] = rows
  const width = widthOf(first)
  if (first.prose || width >= WHOLE_BOARD) return !first.prose
  const size = Math.sqrt(width)
  if (!Number.isInteger(size)) return false
  const alike = rows
    .slice(0, width)
    .filter((row) => !row.prose && Math.abs(widthOf(row) - width) <= 2)
  const labels = labelsIn(alike).size
  if (size < 4) return first.separated && first.cells.every(isNumber) && labels <= size
  const isDraftGrid =
    alike.length === width &&
    (first.separated ? first.cells.some(isBlankMark) : first.cells.some(hasLetter))
  return alike.length === 1 || (labels <= 2 * size - 1 && !isDraftGrid)
}

/** The grid that starts at the first row, if it is complete. */
function gridAt(rows: Row[]): Row[] | undefined {
  const size = rows.length > 0 ? widthOf(rows[0]) : 0
  const grid = leading(rows.slice(0, size), (row) => !row.prose && widthOf(row) === size)
  if (size === 0 || grid.length < size) return undefined
  const rest = leading(blockOf(rows.slice(size - 1)).slice(1), (row) => widthOf(row) === size)
  if (rest.length === 0) return grid
  // With no blank line after it, this is a grid only if another is stacked below.
  return blockOf(grid).length === size && rest.length * 2 > size ? grid : undefined
}

/** One word or number may be a title, or a row of labels. */
function isHeading([first, ...rest]: Row[]): boolean {
  if (first.prose) return true
  if (rest.length === 0 || widthOf(first) >= WHOLE_BOARD) return false
  const isNumeric =
    widthOf(first) >= 12 && first.cells.filter(hasLetter).length * 4 < widthOf(first)
  const isWord = hasLetter(first.text) && !isNumeric
  const isOneCellBoard = /^[A0]$/.test(first.cells.join(''))
  if (isOneCellBoard && (rest[0].afterGap || rest[0].separated)) return false
  if (rest[0].prose) return isWord && widthOf(first) > 1
  if (isWholeBoard(rest)) return isWord && !isWholeBoard([first])
  const grid = gridAt(rest)
  if (!grid) return /^\p{Lu}\p{Ll}{2}/u.test(first.tokens[0]) && widthOf(first) !== widthOf(rest[0])
  if (widthOf(first) !== grid.length)
    return isWord || (first.tokens.length === 1 && !isWholeBoard([first]))
  const [labels, own] = [labelsIn(grid), distinct(first.cells)]
  const foreign = own.filter((cell) => !labels.has(cell))
  return isWord && blockOf(grid).length === grid.length && foreign.length * 2 >= own.length
}

function lineSquare({ text, cells, tokens, separated, line }: Row): Square | Fault {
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
  const layout = separated ? 'separated line' : 'joined line'
  return { size, cells: symbols, layout, lines: [line], tokens }
}

/** Says why rows make no grid, and how many of them to pass over. */
function brokenGrid(rows: Row[]): [Fault, number] {
  const block = blockOf(rows)
  const widths = block.map(widthOf)
  const size = cheapest(widths, (width) => -widths.filter((other) => other === width).length) ?? 0
  const used = block.length >= 2 * size ? block.slice(0, size) : block
  const odd = used.find((row) => widthOf(row) !== size)
  const error = odd
    ? `this row has ${plural(widthOf(odd), 'cell')}, and the others have ${size}`
    : `this grid has ${plural(used.length, 'row')} of ${plural(size, 'cell')}, and must be square`
  return [{ error, line: (odd ?? used[0]).line }, used.length]
}

/** The square that starts at the first row, and how many rows it takes. */
function squareAt(rows: Row[], amongLines: boolean): [Square | Fault, number] {
  if (isWholeBoard(rows)) return [lineSquare(rows[0]), 1]
  const grid = gridAt(rows)
  if (grid) {
    const [cells, lines] = [grid.flatMap((row) => row.cells), grid.map((row) => row.line)]
    return [{ size: grid.length, cells, layout: 'grid', lines }, grid.length]
  }
  const isLine = amongLines || (rows.length > 1 && isWholeBoard(rows.slice(1)))
  const square = lineSquare(rows[0])
  return isLine && 'error' in square ? [square, 1] : brokenGrid(rows)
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

/** The squares in plain text, whether each is on one line or a row to a line. */
export function* squaresIn(text: string): Generator<Square | Fault> {
  const source = rowsOf(text)
  const rows: Row[] = []
  let title: string | undefined
  /** True just after a board on one line with no title, where words are a mistake. */
  let amongLines = false
  for (;;) {
    while (rows.length < LOOKAHEAD) {
      const next = source.next()
      if (next.done) break
      rows.push(next.value)
    }
    const [first] = rows
    if (!first) return
    amongLines &&= !first.afterGap
    if (amongLines ? first.prose : isHeading(rows)) {
      if (amongLines)
        yield { error: `${quoted(headingOf(first))} is not a board`, line: first.line }
      else title ??= headingOf(first)
      rows.shift()
      continue
    }
    const [square, taken] = squareAt(rows, amongLines)
    rows.splice(0, taken)
    // What stands above a list of boards is the list's heading, not the first board's title.
    const isListed = taken === 1 && rows.length > 0 && !rows[0].afterGap && !isHeading(rows)
    title = isListed ? undefined : (title ?? first.comment)
    yield title && 'cells' in square ? { ...square, title } : square
    amongLines = taken === 1 && !title
    title = undefined
  }
}
