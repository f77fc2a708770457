import { sum } from '@shared/base/lists'
import { listed, plural } from '@shared/base/words'
import { rulesOf } from '@shared/kinds'
import { UNTITLED_PACK } from '@shared/puzzles/pack'
import { boardsAsked } from './cover/cards'
import type { Cover } from './cover/cover'
import type { Edition } from './edition'
import { measure } from './measure'
import type { Book, Placed } from './page'
import { warnings, type Findings, type Flaw } from './preflight'
import { cellSizeOf, printBoard } from './print-board'
import { INCH, PAPERS, PRINT_RULES } from './print-rules'
import { printedOf } from './printed'
import { isbnOf } from './sections/texts'
import { inchesOf, trimOf } from './trim'
import { tidied } from './type'

const { dotsPerInch, thinnestLine, fewestPages, papers, smallestTrim, largestTrim } = PRINT_RULES

/** Rounded down, so that a size just short of a rule never reads as meeting it. */
const figure = (value: number, places: number): number =>
  Math.floor(value * 10 ** places + 1e-6) / 10 ** places

function boardFaults({ options, metrics }: Book, board: Placed, isAnswer: boolean): string[] {
  const reading = measure((pen) => printBoard(pen, options, board, isAnswer ? 'answer' : 'puzzle'))
  const [type, line] = [figure(reading.smallestType, 1), figure(reading.thinnestLine, 2)]
  const cell = cellSizeOf(board)
  const whose = isAnswer ? 'Its answer’s' : 'Its'
  const print = options.largePrint ? 'large print' : 'print'
  const faults = [
    type < metrics.smallest &&
      `${whose} type is as small as ${type} pt; ${print} needs ${metrics.smallest} pt`,
    line < thinnestLine &&
      `${whose} lines are as thin as ${line} pt; print needs ${thinnestLine} pt`,
  ].filter((fault) => fault !== false)
  const isCramped = !isAnswer && cell < rulesOf(board.item.puzzle).print.smallestCell
  if (faults.length > 0 || !isCramped) return faults
  return [`Its cells are only ${figure((cell / INCH) * 25.4, 1)} mm wide, too small to solve in`]
}

const boardFlaws = (book: Book): Flaw[] =>
  book.pages.flatMap(({ section, boards = [] }) =>
    boards.flatMap((board) =>
      warnings(boardFaults(book, board, section === 'answers'), board.item.index),
    ),
  )

/** Whether it has ten or thirteen digits, and its check digit agrees. */
function isIsbn(text: string): boolean {
  const plain = text.replace(/[\s\p{Pd}]/gu, '')
  const weighted = (weightAt: (i: number) => number) =>
    sum([...plain].map((sign, i) => (/x/i.test(sign) ? 10 : Number(sign)) * weightAt(i)))
  if (/^\d{13}$/.test(plain)) return weighted((i) => (i % 2 ? 3 : 1)) % 10 === 0
  return /^\d{9}[\dx]$/i.test(plain) && weighted((i) => 10 - i) % 11 === 0
}

function paperbackFaults({ pages, options, metrics: { page } }: Book): Findings {
  const { mostPages, mostPagesAt, takesColour } = papers[options.paper]
  const paper = `${PAPERS[options.paper].toLowerCase()} paper`
  const isTrim = (name: string) => JSON.stringify(trimOf(name)) === JSON.stringify(page)
  const most = Object.entries(mostPagesAt).find(([name]) => isTrim(name))?.[1] ?? mostPages
  const [smallest, largest] = [smallestTrim, largestTrim].map((name) => trimOf(name) ?? page)
  const count = `The book has ${plural(pages.length, 'page')}`
  const isbn = isbnOf(options.isbn)
  return [
    pages.length < fewestPages && `${count}; a paperback needs at least ${fewestPages}`,
    pages.length > most && `${count}; a paperback of this trim on ${paper} has at most ${most}`,
    !takesColour &&
      !options.monochrome &&
      `The inside is in colour, and ${paper} takes only black ink`,
    (page.width < smallest.width || page.height < smallest.height) &&
      `The trim is too small: it is ${inchesOf(page)}, and a paperback is at least ${inchesOf(smallest)}`,
    (page.width > largest.width || page.height > largest.height) &&
      `The trim is too large: it is ${inchesOf(page)}, and a paperback is at most ${inchesOf(largest)}`,
    isbn !== '' && !isIsbn(isbn) && `“${isbn}” is not a valid ISBN`,
  ]
}

function coverFaults({ options, items }: Book, { cutsBlurb, dotsPerInch: dots }: Cover): Findings {
  const missing = boardsAsked(options).filter((number) => number < 1 || number > items.length)
  return [
    cutsBlurb &&
      options.part === 'cover' &&
      'The blurb is too long for the back cover, and is cut short',
    dots !== undefined &&
      Math.round(dots) < dotsPerInch &&
      `The artwork has only ${Math.round(dots)} dpi at this size, and may look blurred; print needs ${dotsPerInch}`,
    /[^\d\s,;–-]/.test(options.coverBoards) &&
      `“${options.coverBoards}” is not a list of puzzles’ numbers`,
    missing.length > 0 && `There is no puzzle ${listed(missing, 'or')} to show on the cover`,
  ]
}

/** Where a file breaks a print rule. The margins are laid out by the rules, and so cannot. */
export function printFlaws(edition: Edition): Flaw[] {
  const { book, cover } = printedOf(edition)
  const { layout, part, heading } = edition.options
  const title = (layout === 'worksheet' && tidied(heading)) || tidied(edition.pack.title)
  const faults = [
    title === UNTITLED_PACK && `The title is still “${UNTITLED_PACK}”`,
    title === '' && 'The pack has no title',
    ...(layout === 'book' && ['pages', 'cover'].includes(part) ? paperbackFaults(book) : []),
    ...(cover ? coverFaults(book, cover) : []),
  ]
  return [...warnings(faults), ...(cover ? [] : boardFlaws(book))]
}
