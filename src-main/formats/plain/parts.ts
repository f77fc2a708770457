import { plural } from '@shared/base/words'
import { quoted, type Fault } from '../format'
import { blockOf, gridFault, usualWidth } from './grids'
import { gridAt, isBoardLine, isHeading } from './look-ahead'
import { contentRows, filledRows, firstOf, headingOf, MAX_LINE_LENGTH, type Row } from './rows'
import { hasEmptyCells, withEmptyCells, withPuzzleColumn } from './sheet'
import { isHeaderNumbers, statesStars } from './size-line'
import { SMALLEST_BOARD, type Square } from './square'

/** A board in plain text, with the words round it. Every row of a text is in exactly one part. */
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

/** From 10×10 up, a line may have two characters for each cell. */
const PAIRED_LENGTH = 200

function lineSquare({ text, cells, separated, line }: Row): Square | Fault {
  if (text.length > MAX_LINE_LENGTH) return { error: 'this line is longer than any board', line }
  const isPaired =
    !separated && cells.length >= PAIRED_LENGTH && Number.isInteger(Math.sqrt(cells.length / 2))
  const pairs = isPaired ? cells.join('').match(/../g) : null
  const symbols = pairs?.map((pair) => pair.replace('..', '.')) ?? cells
  const size = Math.sqrt(symbols.length)
  if (!Number.isInteger(size))
    return { error: `${plural(cells.length, 'cell')} cannot fill a square board`, line }
  const layout = separated ? 'separated line' : 'joined line'
  return { size, cells: symbols, layout, lines: [line] }
}

/** A square, or why there is none, and how many rows that accounts for. */
type Taken = [square: Square | Fault, count: number]

function damagedGrid(rows: Row[]): Taken {
  const block = blockOf(rows)
  const width = usualWidth(block)
  // Of several grids with no gap between them, only the first is lost.
  const own = block.length >= 2 * width && width >= SMALLEST_BOARD ? block.slice(0, width) : block
  return [gridFault(own), own.length]
}

function squareAt(rows: Row[], isAfterLine: boolean): Taken {
  const [first] = rows
  if (isBoardLine(rows)) return [lineSquare(first), 1]
  const grid = gridAt(rows)
  if (grid) {
    const [cells, lines] = [grid.flatMap((row) => row.cells), grid.map((row) => row.line)]
    return [{ size: grid.length, cells, layout: 'grid', lines }, grid.length]
  }
  if (!first.prose) {
    // It is damaged. Beside a board on one line, it is most likely another.
    if (!isAfterLine && !isBoardLine(rows.slice(1))) return damagedGrid(rows)
    const square = lineSquare(first)
    if ('error' in square) return [square, 1]
    if (blockOf(rows).length > 1 && square.size >= SMALLEST_BOARD) return damagedGrid(rows)
  }
  return [{ error: `${quoted(headingOf(first))} is not a board`, line: first.line }, 1]
}

function rowsOf(text: string): Generator<Row> {
  const sample = firstOf(contentRows(text), LOOKAHEAD)
  const rows = hasEmptyCells(sample) ? withEmptyCells(contentRows(text)) : contentRows(text)
  return withPuzzleColumn(filledRows(rows, sample))
}

/** True when the words start with a count that touches the board above, and not the one below. */
const isFooter = ([first, second]: Row[], below: Row, above: Part) =>
  first?.afterGap === false &&
  (second ?? below).afterGap &&
  statesStars(first) &&
  !above.heading.some(statesStars)

/** In a list of boards with no titles, a line of words is a mistake and not a title. */
const isBareLine = ({ heading, rows, isListed }: Part) =>
  rows.length === 1 && (isListed || heading.length + rows[0].comments.length === 0)

/**
 * Takes rows for a heading until one starts a board, then that board, and so on. A part is held
 * back until the next is found, since the words between them may start with its own ending.
 */
export function* partsOf(text: string): Generator<Part> {
  const source = rowsOf(text)
  const ahead: Row[] = []
  let heading: Row[] = []
  let last: Part | undefined
  for (;;) {
    for (let next; ahead.length < LOOKAHEAD && !(next = source.next()).done;) ahead.push(next.value)
    if (ahead.length === 0) break
    const isAfterLine = !!last && isBareLine(last) && heading.length === 0 && !ahead[0].afterGap
    const isNextHeader = last && last.rows.length > 1 && isHeaderNumbers(ahead[0])
    if (isNextHeader || (!isAfterLine && isHeading(ahead))) {
      heading.push(...ahead.splice(0, 1))
      continue
    }
    const [square, count] = squareAt(ahead, isAfterLine)
    const rows = ahead.splice(0, count)
    const isListed = count === 1 && ahead.length > 0 && !ahead[0].afterGap && !isHeading(ahead)
    if (last && isFooter(heading, rows[0], last)) last.ending = heading.splice(0, 1)
    if (last) yield last
    last = { heading, rows, square, isListed, ending: [] }
    heading = []
  }
  yield { heading: [], rows: [], isListed: false, ...last, ending: heading }
}
