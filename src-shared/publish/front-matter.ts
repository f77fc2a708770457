import { ascending, distinct } from '@shared/base/lists'
import { capitalized, listed, plural } from '@shared/base/words'
import { PALETTE } from '@shared/board/palette'
import type { Pen } from '@shared/draw/scene'
import { DIFFICULTIES } from '@shared/puzzles/logic'
import { accentOf } from './boards'
import type { Book, RuleEntry } from './book'
import { directed } from './direction'
import { kindNameOf } from './edition'
import { GREY, widthOf, wrapped, write, type Type } from './type'

/** A square of tiles, each given by the number of its colour. */
const EMBLEM = ['0011', '0221', '0221', '3331']
const EMBLEM_GREYS = ['#888888', '#cccccc', '#000000', '#555555']

function drawEmblem(pen: Pen, book: Book, centre: number, top: number, side: number): void {
  const pitch = side / EMBLEM.length
  pen.lineWidth = 0.3 * pitch
  pen.lineJoin = 'round'
  EMBLEM.forEach((row, down) =>
    [...row].map(Number).forEach((colour, across) => {
      const [x, y] = [centre - side / 2 + (across + 0.21) * pitch, top + (down + 0.21) * pitch]
      const paint = book.options.monochrome ? EMBLEM_GREYS[colour] : PALETTE[colour].colour
      pen.fillStyle = pen.strokeStyle = paint
      pen.beginPath()
      pen.rect(x, y, 0.58 * pitch, 0.58 * pitch)
      pen.fill()
      pen.stroke()
    }),
  )
}

/** Gives the baseline of the last line. */
function drawLines(pen: Pen, lines: string[], x: number, y: number, type: Type, leading: number) {
  lines.forEach((line, i) => write(pen, line, x, y + i * leading * type.size, type))
  return y + (lines.length - 1) * leading * type.size
}

/** "24 puzzles, easy to hard", say. */
function summaryOf({ items, options }: Book): string {
  const levels = DIFFICULTIES.filter((level) => items.some((item) => item.difficulty === level))
  const spread = distinct([...levels.slice(0, 1), ...levels.slice(-1)]).join(' to ')
  const count = plural(items.length, 'puzzle')
  return options.difficulty && spread ? `${count} · ${capitalized(spread)}` : count
}

export function drawTitlePage(pen: Pen, book: Book): void {
  const { area, display, body, leading } = book.metrics
  const [centre, width] = [area.width / 2, area.width * 0.88]
  const emblem = Math.min(2.4 * display, area.height * 0.16)
  drawEmblem(pen, book, centre, area.height * 0.14, emblem)

  const title = directed(book.title)
  const titleType = (size: number): Type => ({ size, bold: true, align: 'center' })
  const sizes = [1, 0.8, 0.64, 0.5].map((share) => share * Math.min(display, area.height / 12))
  const longestWord = (size: number) =>
    Math.max(...book.title.split(' ', 50).map((word) => widthOf(pen, word, titleType(size))))
  const fits = (size: number) =>
    longestWord(size) <= width && wrapped(pen, title, titleType(size), width, 4).length <= 3
  const type = titleType(sizes.find(fits) ?? sizes[3])
  const top = area.height * 0.14 + emblem + 1.9 * sizes[0]
  let y = drawLines(pen, wrapped(pen, title, type, width, 6), centre, top, type, 1.18)

  const summary: Type = { size: 1.25 * body, align: 'center', colour: accentOf(book), bold: true }
  write(pen, summaryOf(book), centre, (y += 3.4 * body), summary)
  const kinds = listed(distinct(book.items.map(({ puzzle }) => kindNameOf(puzzle, book.options))))
  const kindType: Type = { size: body, align: 'center', colour: GREY }
  const kindLines = wrapped(pen, kinds, kindType, Math.min(width, 28 * body))
  drawLines(pen, kindLines, centre, y + 2.1 * body, kindType, leading)

  const byline: Type = { size: 1.3 * body, align: 'center' }
  drawLines(
    pen,
    wrapped(pen, directed(book.options.author), byline, width, 2),
    centre,
    area.height * 0.94,
    byline,
    1.3,
  )
}

/** "Puzzles 1–4, 9", or only how many there are if that would be long. */
function numbersText(numbers: number[]): string {
  const runs: number[][] = []
  for (const number of ascending(numbers)) {
    const last = runs.at(-1)
    if (last?.at(-1) === number - 1) last[1] = number
    else runs.push([number])
  }
  if (runs.length > 4) return plural(numbers.length, 'puzzle')
  return `Puzzle${numbers.length > 1 ? 's' : ''} ${runs.map((run) => run.join('–')).join(', ')}`
}

export function drawRules(pen: Pen, book: Book, entries: RuleEntry[], top: number): void {
  const { body, leading, prose, folio } = book.metrics
  const step = body * leading
  const nameType = { size: 1.1 * body, bold: true, colour: accentOf(book) }
  let y = top + body
  for (const { name, text, numbers } of entries) {
    write(pen, name, 0, y, nameType)
    const indent = widthOf(pen, name, nameType) + body
    write(pen, numbersText(numbers), indent, y, { size: folio, colour: GREY })
    const lines = wrapped(pen, text, { size: body }, prose)
    y = drawLines(pen, lines, 0, y + 1.1 * step, { size: body }, leading) + 1.9 * step
  }
}
