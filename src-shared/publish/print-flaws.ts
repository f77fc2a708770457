import { plural } from '@shared/base/words'
import { rulesOf } from '@shared/kinds'
import { cellSizeOf, printBoard } from './boards'
import type { Book, Placed } from './book'
import { measure } from './measure'
import type { Flaw } from './preflight'
import { INCH, PRINT_RULES } from './print-rules'

const { thinnestLine, smallestType, mostPages } = PRINT_RULES

/** Rounded down, so that a size just short of a rule never reads as meeting it. */
const figure = (value: number, places: number): number =>
  Math.floor(value * 10 ** places + 1e-6) / 10 ** places

function boardFaults(book: Book, board: Placed, isAnswer: boolean): string[] {
  const reading = measure((pen) => printBoard(pen, book, board, isAnswer))
  const [type, line] = [figure(reading.smallestType, 1), figure(reading.thinnestLine, 2)]
  const cell = cellSizeOf(board)
  const whose = isAnswer ? 'Its answer’s' : 'Its'
  const faults = [
    type < smallestType &&
      `${whose} type is as small as ${type} pt; print needs ${smallestType} pt`,
    line < thinnestLine &&
      `${whose} lines are as thin as ${line} pt; print needs ${thinnestLine} pt`,
  ].filter((fault) => fault !== false)
  const isCramped = !isAnswer && cell < rulesOf(board.item.puzzle).print.smallestCell
  if (faults.length > 0 || !isCramped) return faults
  return [`Its cells are only ${figure((cell / INCH) * 25.4, 1)} mm wide, too small to solve in`]
}

/** Where the book breaks a print rule. The margins are laid out by the rules, and so cannot. */
export function* printFlaws(book: Book): Generator<Flaw> {
  if (book.pages.length > mostPages) {
    const text = `The book has ${plural(book.pages.length, 'page')}; print allows ${mostPages}`
    yield { stops: false, text }
  }
  for (const page of book.pages) {
    for (const board of 'boards' in page ? page.boards : []) {
      for (const text of boardFaults(book, board, page.section === 'answers')) {
        yield { stops: false, text, index: board.item.number - 1 }
      }
    }
  }
}
