import type { Puzzle } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import { bankDetails } from '../bank'
import { ifAny, quoted, withWarnings, type Entry, type Fault, type ReadOptions } from '../format'
import { isAnswerTo } from './answers'
import { described, unreadWarning } from './heading'
import { jigsawOnLine } from './jigsaw'
import { partsOf, type Part } from './parts'
import { isWellFormed, puzzleIn } from './puzzle'
import { headingOf, type Row } from './rows'
import { SMALLEST_BOARD, type Square } from './square'
import { isHeaderNumbers, statesStars } from './size-line'

/** Queens and Sudoku as lines or grids of symbols, each under any heading. */

/** What stands beside a board that is run together on one line. */
const otherColumns = ([{ tokens, cells, separated, line }, ...below]: Row[]) =>
  below.length > 0 || separated || tokens.length === 1
    ? []
    : [{ text: tokens.filter((token) => token.length < cells.length).join(' '), line }]

function entryIn(part: Part, square: Square, options: ReadOptions, previous?: Puzzle): Entry {
  const { heading, rows, isListed, ending } = part
  const entry =
    (options.kind !== 'queens' && jigsawOnLine(rows[0].tokens, square)) || puzzleIn(square, options)
  if ('error' in entry) return entry
  const puzzle: Puzzle = { ...entry.puzzle, ...bankDetails(rows[0].tokens) }
  if (puzzle.kind !== 'queens' && puzzle.kind !== 'sudoku') return entry
  const comments = [...heading, rows[0]].flatMap((row) => row.comments)
  const others = [...(puzzle.kind === 'queens' ? otherColumns(rows) : []), ...ending]
  // A star count holds for the boards of that size below it, until one has a heading of its own.
  const isAlike = previous?.kind === puzzle.kind && previous.size === puzzle.size
  const inherits = isAlike && heading.length + comments.length === 0 && !others.some(statesStars)
  if (inherits && previous.stars) puzzle.stars = previous.stars
  const isBare = heading.length + comments.length + others.length === 0
  if (isBare) return { puzzle }
  const unread = ending.filter((row) => !statesStars(row))
  return withWarnings(
    described(puzzle, { heading, comments, others, isListed, previousTitle: previous?.title }),
    unread.length > 0 ? [unreadWarning(unread)] : [],
  )
}

/** How much of the text is words, boards and damaged boards, in rows. */
interface Shares {
  words: number
  boards: number
  faults: number
  firstWords?: Row
}

function* entriesOf(text: string, options: ReadOptions, shares: Shares): Generator<Entry> {
  let previous: Puzzle | undefined
  for (const part of partsOf(text)) {
    const { heading, rows, square, ending } = part
    shares.firstWords ??= heading.at(0) ?? ending.at(0)
    shares.words += [...heading, ...ending].filter((row) => !isHeaderNumbers(row)).length
    if (!square) return
    if (!('error' in square) && isAnswerTo(previous, square)) {
      if (previous?.kind === 'sudoku') previous = undefined
      continue
    }
    const entry = 'error' in square ? square : entryIn(part, square, options, previous)
    shares['error' in entry ? 'faults' : 'boards'] += rows.length
    if ('puzzle' in entry) previous = entry.puzzle
    yield entry
  }
}

const NO_FORMAT = 'this is not a puzzle format that Regent reads'

/** Drafts and tiny boards turn up by chance in any text, so they count only as most of one. */
function withoutFinishedBoard(text: string, entries: Entry[], shares: Shares): Entry[] {
  const { words, boards, faults, firstWords } = shares
  const errors = entries.filter((entry): entry is Fault => 'error' in entry)
  const hasDraft = entries.some(
    (entry) => 'puzzle' in entry && gridOf(entry.puzzle).width >= SMALLEST_BOARD,
  )
  const isAccounted = hasDraft ? words + faults <= 2 * boards + 2 : faults === 0 && words <= boards
  if (boards > 0 && isAccounted) return entries
  if (errors.length > 0 && words <= boards + faults + 1) {
    return [errors.find(({ kinds }) => kinds) ?? errors[0]]
  }
  if (!firstWords) return [{ error: text.trim() ? NO_FORMAT : 'the file is empty', line: 1 }]
  const cause = `${quoted(headingOf(firstWords))} is not a board`
  return [{ error: `${NO_FORMAT}: ${cause}`, line: firstWords.line }]
}

export function readBoards(text: string, options: ReadOptions): Iterable<Entry> {
  const shares = { words: 0, boards: 0, faults: 0 }
  return ifAny(
    entriesOf(text, options, shares),
    (entry) => 'puzzle' in entry && isWellFormed(entry.puzzle),
    (entries) => withoutFinishedBoard(text, entries, shares),
  )
}
