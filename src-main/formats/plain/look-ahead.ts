import { blockOf, isRowOf, isWord, labelsIn, leading, squareRows, widthOf } from './grids'
import { hasLetter, isBlankMark, isNumber, WHOLE_BOARD, type Row } from './rows'
import { isHeaderNumbers } from './size-line'
import { SMALLEST_BOARD } from './square'

/*
 * What starts at a row: a board on one line, a grid, or a heading. A row alone seldom tells, since
 * `ABCD` may be any of the three, so each question is asked of the row and those that follow it.
 * Boards under 4×4 turn up by chance in other text, and count only as Regent itself writes them.
 */

/** Past this many labels, a line of `size` × `size` cells is no board. */
const mostLabels = (size: number) => 2 * size - 1

/** A line of this many cells is too long to be a header. */
const LONG_LINE = 12

/** The rows of about the first one's width that could make a grid with it. */
function rowsLike(rows: Row[]): Row[] {
  const width = widthOf(rows[0])
  // A grid may be double-spaced, but a run of lines ends where another block starts.
  const isInRun = !rows[0].afterGap && width >= SMALLEST_BOARD ** 2
  const startsBlock = (row: Row, i: number) => row.afterGap && rows[i + 1]?.afterGap === false
  return leading(rows, (row, i) => !(isInRun && startsBlock(row, i)))
    .slice(0, width)
    .filter((row) => !row.prose && Math.abs(widthOf(row) - width) <= 2)
}

/** Whether the first row is a whole board. */
export function isBoardLine(rows: Row[]): boolean {
  if (rows.length === 0 || rows[0].prose) return false
  const [{ cells, separated }] = rows
  const size = Math.sqrt(cells.length)
  if (cells.length >= WHOLE_BOARD) return true
  if (!Number.isInteger(size)) return false
  if (size === 1) return cells[0] === '0' && !gridAt(rows.slice(1))
  // A line of 16 is a 4×4 board or a row of a 16×16, and the labels round it tell which.
  const alike = rowsLike(rows)
  const labels = labelsIn(alike).length
  if (size < SMALLEST_BOARD) return separated && cells.every(isNumber) && labels <= size
  const isDraftGrid =
    alike.length === cells.length && cells.some(separated ? isBlankMark : hasLetter)
  return alike.length === 1 || (labels <= mostLabels(size) && !isDraftGrid)
}

/** Whether the rows just under a grid of this size start another board. */
function isStacked(below: Row[], size: number): boolean {
  const alike = leading(below, (row) => widthOf(row) === size)
  return alike.length > 0 ? alike.length * 2 > size : !!squareRows(below) || isBoardLine(below)
}

/** Whether a square of rows is all of its grid, and not the top of a taller one. */
function endsThere(grid: Row[], rows: Row[]): boolean {
  const size = grid.length
  if (size === 1) return grid[0].cells[0] === 'A' && (rows.at(1)?.afterGap ?? true)
  const below = blockOf(rows.slice(size - 1)).slice(1)
  if (size < SMALLEST_BOARD) return below.length === 0 && labelsIn(grid).length <= size
  if (below.length === 0 || !isRowOf(below[0], grid)) return true
  return blockOf(grid).length === size && isStacked(below, size)
}

/** The grid that starts at the first row, if it is complete and has no row left over. */
export function gridAt(rows: Row[]): Row[] | undefined {
  const grid = squareRows(rows)
  return grid && endsThere(grid, rows) ? grid : undefined
}

/** A word such as `Easy`, or a few signs such as `★★`. */
const isLabel = (row: Row) =>
  isWord(row) || (widthOf(row) < SMALLEST_BOARD && !row.cells.some(isNumber))

/** Among boards on lines, a few numbers may be a damaged one. A header is one number, or has the size. */
function headsLine(row: Row, board: Row): boolean {
  const hasSize = row.tokens.includes(String(Math.sqrt(widthOf(board))))
  return isLabel(row) || (isHeaderNumbers(row) && (hasSize || row.tokens.length === 1))
}

function headsGrid(rows: Row[]): boolean {
  const [first, ...rest] = rows
  const isDamagedLine = !isWord(first) && widthOf(first) >= LONG_LINE && rest[0].afterGap
  if (isDamagedLine) return false
  if (widthOf(first) < SMALLEST_BOARD && isHeaderNumbers(first) && !gridAt(rows)) return true
  return !isRowOf(first, squareRows(rest) ?? blockOf(rest))
}

/** True when the first row is no board, nor part of one, nor a damaged one. */
export function isHeading(rows: Row[]): boolean {
  const [first, ...rest] = rows
  if (first.prose) return true
  if (widthOf(first) >= WHOLE_BOARD || gridAt(rows)?.length === blockOf(rows).length) return false
  const isLast = rest.length === 0 || rest[0].prose
  if (isBoardLine(rows)) {
    // A title of 16 or 25 letters has more different ones than a board has regions.
    const isVaried = labelsIn([first]).length > mostLabels(Math.sqrt(widthOf(first)))
    return !isLast && isWord(first) && isVaried
  }
  if (isLast) return isLabel(first) || isHeaderNumbers(first)
  return isBoardLine(rest) ? headsLine(first, rest[0]) : headsGrid(rows)
}
