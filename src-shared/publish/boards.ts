import { distinct, memoizeWeakly, range } from '@shared/base/lists'
import { capitalized, plural } from '@shared/base/words'
import { pointsOf } from '@shared/board/schedule'
import { labelsIn } from '@shared/constraints/lists'
import type { Pen } from '@shared/draw/scene'
import { rulesOf } from '@shared/kinds'
import { houseRulesOf } from '@shared/puzzles/house-rules'
import { DIFFICULTIES, rankOf, type Difficulty } from '@shared/puzzles/logic'
import { constraintsOf, gridOf } from '@shared/puzzles/puzzle'
import { answerCaveat, fullNameOf, kindNameOf, type Item } from './edition'
import { accentOf, type Book, type Placed, type Setting } from './page'
import { printBoard } from './print-board'
import { PRINT_RULES } from './print-rules'
import { passageText, ruleEntries } from './rule-text'
import {
  directed,
  GREY,
  shortened,
  tidied,
  typeset,
  widthOf,
  wrapped,
  write,
  type Type,
} from './type'

/** A dot for each level of the scale, filled up to this one. Gives the width that they take. */
function drawLevel(pen: Pen, book: Book, level: Difficulty, right: number, base: number): number {
  const radius = book.metrics.heading * 0.17
  const pitch = 3.1 * radius
  pen.fillStyle = pen.strokeStyle = accentOf(book.options)
  pen.lineWidth = PRINT_RULES.thinnestLine
  for (const rank of range(DIFFICULTIES.length)) {
    const x = right - radius - (DIFFICULTIES.length - 1 - rank) * pitch
    pen.beginPath()
    pen.arc(x, base - 2 * radius, radius, 0, 2 * Math.PI)
    if (rank <= rankOf(level)) pen.fill()
    pen.stroke()
  }
  return (DIFFICULTIES.length + 1) * pitch
}

/** A title that is too long for its line takes two smaller ones. */
function drawTitle(pen: Pen, book: Book, title: string, x: number, base: number, room: number) {
  const { heading, smallest } = book.metrics
  const size = 0.9 * heading
  const fitted = (size * room) / widthOf(title, { size })
  if (fitted >= Math.max(smallest, 0.75 * size)) {
    return write(pen, title, x, base, { size: Math.min(size, fitted) })
  }
  const type = { size: Math.max(smallest, 0.68 * size) }
  wrapped(title, type, room, 2)
    .reverse()
    .forEach((line, i) => write(pen, line, x, base - i * 1.2 * type.size, type))
}

const MOST_FOOTNOTE_LINES = 4

/** Those that do not fit under the board are left to the rules, which a worksheet has in sight. */
function houseNote({ puzzle }: Item, { options, metrics }: Setting, width: number): string {
  const text = houseRulesOf(puzzle)
  if (!text) return ''
  const note = `House rules: ${typeset(text)}`
  if (options.rulesBeside) return note
  if (options.layout === 'worksheet') return 'House rules apply'
  const fits = wrapped(note, { size: metrics.small }, width).length <= MOST_FOOTNOTE_LINES
  return fits ? note : 'House rules apply: see “How to play”'
}

const areAlike = memoizeWeakly(
  ({ items, options }: Setting) =>
    distinct(items.map(({ puzzle }) => fullNameOf(puzzle, options))).length === 1,
)

/** Nothing, if every puzzle is of the same kind. */
const nameIn = (setting: Setting, { puzzle }: Item) =>
  setting.items.length > 1 && areAlike(setting) ? '' : fullNameOf(puzzle, setting.options)

/** The setter's own, or else by how hard and how large it is. */
function worthOf({ puzzle, score }: Item): number {
  const { width, height } = gridOf(puzzle)
  return (
    pointsOf(puzzle) ?? 5 * Math.max(1, Math.round(((score ?? 1) ** 1.5 * width * height) / 64))
  )
}

/** In full, or else just the names of any that its heading has no room for. */
function rulesUnder(item: Item, { options }: Setting): string {
  const { puzzle } = item
  if (options.rulesBeside)
    return ruleEntries([item], options)[0].passages.map(passageText).join(' ')
  return fullNameOf(puzzle, options) === kindNameOf(puzzle, options)
    ? labelsIn(constraintsOf(puzzle)).join(' · ')
    : ''
}

/** The lines under a board of this width, after its caption. */
export function footnotesOf(item: Item, setting: Setting, width: number) {
  const [{ puzzle }, { options, metrics }] = [item, setting]
  const author = tidied(puzzle.author)
  const notes = [
    ...(rulesOf(puzzle).print.notes?.(puzzle, options.monochrome) ?? []),
    houseNote(item, setting, width),
    options.notes ? typeset(puzzle.notes) : '',
  ]
  const type = { size: metrics.small }
  const byline = author && author !== options.author ? `By ${directed(author)}` : ''
  const mostLines = options.rulesBeside ? Infinity : MOST_FOOTNOTE_LINES
  const rules = typeset(rulesUnder(item, setting))
  return [
    ...wrapped(rules, type, width, mostLines),
    ...notes.flatMap((note) => wrapped(note, type, width, mostLines)),
    ...wrapped(byline, type, width, 1),
  ]
}

/** The ways to say where a puzzle's hint and answer are, from the fullest. */
function referencesOf({ options, pageOf }: Book, { number }: Item): string[] {
  if (!options.pageNumbers) return []
  const [hint, answer] = [pageOf.hints.get(number), pageOf.answers.get(number)]
  const both = (at: string) =>
    [hint && `Hint ${at}${hint}`, answer && `Answer ${at}${answer}`].filter(Boolean).join(' · ')
  return [
    both('on page '),
    both('p. '),
    ...(hint ? [both('')] : []),
    ...(answer ? [`Answer p. ${answer}`, `p. ${answer}`] : []),
  ]
}

function drawCaption(pen: Pen, book: Book, placed: Placed): void {
  const { item, x, y, width, height, overhang } = placed
  const { options, metrics } = book
  const type: Type = { size: metrics.small, colour: GREY }
  const step = type.size * metrics.leading
  const base = y + height + overhang + step + 2
  const level = options.difficulty && item.difficulty && capitalized(item.difficulty)
  const kind = tidied(item.puzzle.title) && nameIn(book, item)
  const caption = [options.points && plural(worthOf(item), 'point'), kind, level]
    .filter(Boolean)
    .join(' · ')
  const reference = referencesOf(book, item).find(
    (text) => widthOf(`${caption}   ${text}`, type) <= width,
  )
  write(pen, reference ?? '', x + width, base, { ...type, align: 'right' })
  const first = caption || reference ? [shortened(caption, type, width)] : []
  const lines = [...first, ...footnotesOf(item, book, width)]
  lines.forEach((line, i) => write(pen, line, x, base + i * step, type))
}

export function drawPuzzle(pen: Pen, book: Book, placed: Placed): void {
  const { item, x, y, width } = placed
  const { options, metrics } = book
  const { heading } = metrics
  const base = y - placed.overhang - 0.6 * heading
  const type = { size: heading, bold: true, colour: accentOf(options) }
  const indent = widthOf(String(item.number), type) + 0.55 * heading
  const level = options.difficulty && item.difficulty
  const room = width - indent - (level ? drawLevel(pen, book, level, x + width, base) : 0)
  write(pen, String(item.number), x, base, type)
  const title = typeset(item.puzzle.title) || nameIn(book, item)
  drawTitle(pen, book, title, x + indent, base, room)
  printBoard(pen, options, placed, 'puzzle')
  drawCaption(pen, book, placed)
}

export function drawAnswer(pen: Pen, { options, metrics, pageOf }: Book, placed: Placed): void {
  const { item, x, y, width } = placed
  const { folio, smallest } = metrics
  const base = y - placed.overhang - 0.6 * folio
  const page = options.pageNumbers && pageOf.puzzles.get(item.number)
  const remark = [answerCaveat(item), page && `page ${page}`].filter(Boolean).join(' · ')
  const type: Type = { size: Math.max(smallest, 0.9 * folio), colour: GREY, align: 'right' }
  const numberType = { size: 1.1 * folio, bold: true, colour: accentOf(options) }
  const room = width - widthOf(`${item.number} `, numberType)
  write(pen, String(item.number), x, base, numberType)
  write(pen, shortened(remark, type, room), x + width, base, type)
  printBoard(pen, options, placed, 'answer')
}
