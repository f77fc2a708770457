import {
  allLines,
  filledLines,
  quoted,
  shifted,
  type Entry,
  type Line,
  type Reader,
  type ReadOptions,
} from '../format'
import { readPlain } from '../plain/reader'
import { firstOf, hasLetter, isComment, MAX_LINE_LENGTH, rowOf, tidied } from '../plain/rows'
import { SMALLEST_BOARD } from '../plain/square'
import { decoded } from './code'
import { HOLDS_DATA, MAX_LINK_LENGTH } from './fpuzzles'
import { ISS_LINK } from './iss'
import { SUDOKU_MAKER_LINK } from './sudoku-maker'
import { refusing, scan, type Scan } from './scan'

/** A list of codes is known by one among its first lines. */
const SAMPLE_LINES = 200
const MOST_LINES_TO_A_CODE = 5

/** A quick test, which spares a long list of plain boards the scan. */
const MAY_HOLD_CODE = /[:#/]|\dx\d|[szlc]N/i

/** What is left of an ID with no start, or a link to some other site. */
const DAMAGED = /^(?=\S*(?:_\w*[_,]|:\/\/))\S+$/

function scanLine(line: Line): Scan {
  const text = tidied(line).text.trim()
  if (isComment(text)) return { codes: [], words: /^#+ (.+)/.exec(text)?.[1] ?? '' }
  if (text.length <= MAX_LINE_LENGTH) return scan(text)
  const limit = [HOLDS_DATA, SUDOKU_MAKER_LINK, ISS_LINK].some((mark) => mark.test(text))
    ? MAX_LINK_LENGTH
    : MAX_LINE_LENGTH
  const { codes, words } = scan(text.slice(0, limit))
  if (text.length <= limit || codes.length === 0) return { codes, words }
  // The last code may have been cut in two.
  const cut = `this line is longer than the limit of ${limit.toLocaleString('en')} characters`
  return { codes: codes.with(-1, refusing(cut)), words }
}

const isBareCode = ({ codes, words }: Scan) => codes.length > 0 && !hasLetter(words)

function holdsBoards(lines: Line[]): boolean {
  const rows = lines
    .filter(({ text }) => text && !isComment(text))
    .map(rowOf)
    .filter(({ prose, cells }) => !prose && cells.length >= SMALLEST_BOARD)
  const isBoard = ({ cells, text }: (typeof rows)[number]) =>
    cells.length >= SMALLEST_BOARD ** 2 && /\d/.test(text)
  return rows.length >= SMALLEST_BOARD || rows.some(isBoard)
}

/** Reads what stands between codes, and returns the title that it gives to the next. */
function* readBetween(lines: Line[], isInBareList: boolean, options: ReadOptions) {
  if (holdsBoards(lines)) {
    for (const entry of readPlain(lines.map(({ text }) => text).join('\n'), options)) {
      yield shifted(entry, lines[0].line - 1)
    }
    return ''
  }
  let title = ''
  for (const line of lines) {
    const { words } = scanLine(line)
    // Squeezed between untitled codes, only a capital or a comment mark makes a heading.
    const isStray = isInBareList && lines.length === 1 && /^\p{Ll}/u.test(line.text)
    if (isStray || DAMAGED.test(words)) {
      const error = `${quoted(words)} is not an ID or a link that Regent reads`
      if (!isComment(line.text)) yield { error, line: line.line }
    } else if (hasLetter(words) || /\d/.test(words)) {
      title = words
    }
  }
  return title
}

function* readCodes(source: string, options: ReadOptions): Generator<Entry> {
  let between: Line[] = []
  let isInBareList = false
  const lines = allLines(source)
  for (let next = lines.next(); !next.done;) {
    const line = next.value
    const { codes, words } = scanLine(line)
    next = lines.next()
    if (codes.length === 0) {
      between.push(line)
      continue
    }
    const above: string = yield* readBetween(between, isInBareList, options)
    // What stands above a list is the list's heading, not the first puzzle's title.
    const isListed = above && !next.done && isBareCode(scanLine(next.value))
    const title = hasLetter(words) ? words : isListed ? '' : above
    for (const decode of codes) {
      yield decoded((warn) => ({ ...(title && { title }), ...decode(warn) }), line.line)
    }
    between = []
    isInBareList = !title
  }
  yield* readBetween(between, isInBareList, options)
}

/** Game IDs and links, of any mixture of formats, with titles and plain boards between them. */
export const codesReader: Reader = {
  recognizes(text) {
    const sample = firstOf(filledLines(text), SAMPLE_LINES)
    const codes = sample.flatMap((line) =>
      MAY_HOLD_CODE.test(line.text) ? scanLine(line).codes : [],
    )
    // Prose and programs have the odd word that looks like an ID.
    const areCommon = codes.length > 0 && codes.length * MOST_LINES_TO_A_CODE >= sample.length
    return areCommon || codes.some((decode) => 'puzzle' in decoded(decode, 1))
  },
  read: (text, options) => ({ entries: readCodes(text, options) }),
}
