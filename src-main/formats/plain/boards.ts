import { starsOf } from '@shared/kinds/queens/schema'
import type { Puzzle } from '@shared/kinds'
import { distinct, range } from '@shared/lists'
import { bankDetails } from '../bank'
import { ifAny, quoted, withWarnings, type Entry, type Fault, type ReadOptions } from '../format'
import { described, statedStars, unreadWarning } from './heading'
import { puzzleIn } from './puzzle'
import { headingOf, type Row } from './rows'
import { SMALLEST_BOARD, type Square } from './square'
import { partsOf, type Part } from './squares'

/** Queens and Sudoku as lines or grids of symbols, each under any heading. */

/** Programs can print each puzzle's answer below it: every digit, or a mark for each queen. */
function isAnswerTo(puzzle: Puzzle | undefined, { size, cells }: Square, answer: Entry): boolean {
  if (puzzle?.kind === 'queens' && puzzle.size === size && size >= SMALLEST_BOARD) {
    const symbols = distinct(cells)
    const isQueen = (symbol: string) =>
      range(size).every((i) => {
        const row = cells.slice(i * size, (i + 1) * size)
        const column = range(size).map((r) => cells[r * size + i])
        return [row, column].every((unit) => unit.filter((cell) => cell === symbol).length === starsOf(puzzle))
      })
    return symbols.length === 2 && symbols.some(isQueen)
  }
  if (puzzle?.kind !== 'sudoku' || 'error' in answer || answer.puzzle.kind !== 'sudoku') return false
  const { givens } = answer.puzzle
  if (puzzle.size !== size || givens.includes(0) || !puzzle.givens.includes(0)) return false
  const agrees = puzzle.givens.every((digit, cell) => digit === 0 || digit === givens[cell])
  return agrees && puzzle.givens.filter(Boolean).length >= size
}

/** What stands beside a board that is run together on one line. */
const otherColumns = ({ tokens, cells, separated, line }: Row) =>
  separated || tokens.length === 1
    ? []
    : [{ text: tokens.filter((token) => token.length < cells.length).join(' '), line }]

/** Each part that has a board, and any words that end the text after it. */
function* withEnding(parts: Iterable<Part>): Generator<[Part, Row[]]> {
  let last: Part | undefined
  for (const part of parts) {
    if (last) yield [last, part.square ? [] : part.heading]
    last = part.square && part
  }
  if (last) yield [last, []]
}

function* entriesOf(parts: Iterable<Part>, options: ReadOptions): Generator<Entry> {
  let previous: Puzzle | undefined
  let count = 0
  for (const [{ heading, rows, square, isListed = false }, ending] of withEnding(parts)) {
    if (!square) continue
    let entry = 'error' in square ? square : puzzleIn(square, options)
    const isAnswer = !('error' in square) && isAnswerTo(previous, square, entry)
    if (!('error' in square) && 'puzzle' in entry) {
      const comments = [...heading, rows[0]].flatMap((row) => row.comments)
      const others = [...(rows.length === 1 ? otherColumns(rows[0]) : []), ...ending]
      // A heading holds for the boards below it, until one has a heading or a size of its own.
      const isBare = heading.length + comments.length === 0
      const above = isBare && previous?.kind === 'queens' && previous.size === square.size
      const stars = above && entry.puzzle.kind === 'queens' && previous?.stars
      const puzzle = { ...entry.puzzle, ...bankDetails(rows[0].tokens), ...(stars ? { stars } : {}) }
      const ordinal = count > 0 ? count + 1 : undefined
      entry =
        isBare && others.length === 0
          ? { puzzle: puzzle as Puzzle }
          : described(puzzle as Puzzle & { size: number }, { heading, comments, others, isListed, ordinal })
    }
    const unread = ending.filter((row) => statedStars(row) === undefined)
    if (!isAnswer) yield withWarnings(entry, unread.length > 0 ? [unreadWarning(unread)] : [])
    if (!isAnswer) count++
    if ('puzzle' in entry && !isAnswer) previous = entry.puzzle
    else if (previous?.kind === 'sudoku') previous = undefined
  }
}

/** A tiny board, or one of a single symbol, may be a piece of any text. */
function isConvincing(entry: Entry): boolean {
  if ('error' in entry) return false
  const { puzzle } = entry
  const cells = puzzle.kind === 'sudoku' ? puzzle.givens : puzzle.kind === 'queens' ? puzzle.regions : []
  return cells.length >= SMALLEST_BOARD ** 2 && cells.some((cell) => cell !== cells[0])
}

const NO_FORMAT = 'this is not a puzzle format that Regent reads'

export function readBoards(text: string, options: ReadOptions): Iterable<Entry> {
  let firstWords: Row | undefined
  let [wordRows, boardRows] = [0, 0]
  function* counted(): Generator<Part> {
    for (const part of partsOf(text)) {
      firstWords ??= part.heading.at(0)
      wordRows += part.heading.length
      boardRows += part.rows.length
      yield part
    }
  }
  return ifAny(entriesOf(counted(), options), isConvincing, (entries) => {
    const faults = entries.filter((entry): entry is Fault => 'error' in entry)
    const isMostlyWords = wordRows > boardRows + 1 || entries.length === 0
    if (!isMostlyWords) {
      return faults.length === 0 ? entries : [faults.find(({ kinds }) => kinds) ?? faults[0]]
    }
    if (!firstWords) return [{ error: text.trim() ? NO_FORMAT : 'the file is empty', line: 1 }]
    const cause = `${quoted(headingOf(firstWords))} is no board, and none follows it`
    return [{ error: `${NO_FORMAT}: ${cause}`, line: firstWords.line }]
  })
}
