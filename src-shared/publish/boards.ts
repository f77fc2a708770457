import { clamp, range } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import type { Pen } from '@shared/draw/scene'
import { rulesOf } from '@shared/kinds'
import { drawBoard, sceneFor } from '@shared/puzzles/draw'
import { DIFFICULTIES, rankOf, type Difficulty } from '@shared/puzzles/logic'
import { gridOf } from '@shared/puzzles/puzzle'
import { footnotesOf, type Book, type Placed } from './book'
import { answerCaveat, headingOf, kindNameOf, posed, type Item } from './edition'
import { PRINT_RULES } from './print-rules'
import { BLACK, GREY, shortened, tidied, widthOf, wrapped, write, type Type } from './type'

const { thinnestLine, smallestType } = PRINT_RULES

export const accentOf = ({ options }: Book): string => (options.monochrome ? BLACK : '#2f3fc4')

export const cellSizeOf = ({ item, height }: Placed): number => height / gridOf(item.puzzle).height

/** The board alone, as a puzzle or as its answer. */
export function printBoard(pen: Pen, book: Book, placed: Placed, isAnswer: boolean): void {
  const { item, x, y, width } = placed
  const puzzle = posed(item)
  const cellSize = cellSizeOf(placed)
  const scene = sceneFor(pen, puzzle, cellSize, {
    monochrome: book.options.monochrome,
    thinLine: thinnestLine,
    thickLine: clamp(cellSize / 13, (isAnswer ? 1.5 : 2) * thinnestLine, 4.5 * thinnestLine),
    margin: 1.4 * placed.overhang,
    smallestType,
    isAnswerKey: isAnswer,
  })
  const values = isAnswer && item.solution && rulesOf(puzzle).values(puzzle, item.solution)
  pen.save()
  pen.translate(x + (width - cellSize * scene.grid.width) / 2, y)
  drawBoard(scene, puzzle, values ? { values } : undefined)
  pen.restore()
}

/** A dot for each level of the scale, filled up to this one. Gives the width that they take. */
function drawLevel(pen: Pen, book: Book, level: Difficulty, right: number, base: number): number {
  const radius = book.metrics.heading * 0.17
  const pitch = 3.1 * radius
  pen.fillStyle = pen.strokeStyle = accentOf(book)
  pen.lineWidth = thinnestLine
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
function drawTitle(pen: Pen, title: string, size: number, x: number, base: number, room: number) {
  const fitted = (size * room) / widthOf(pen, title, { size })
  if (fitted >= Math.max(smallestType, 0.75 * size)) {
    return write(pen, title, x, base, { size: Math.min(size, fitted) })
  }
  const type = { size: Math.max(smallestType, 0.68 * size) }
  wrapped(pen, title, type, room, 2)
    .reverse()
    .forEach((line, i) => write(pen, line, x, base - i * 1.2 * type.size, type))
}

function captionOf(book: Book, { puzzle, difficulty }: Item): string {
  const { options } = book
  const level = options.difficulty && difficulty && capitalized(difficulty)
  const kind = tidied(puzzle.title) && kindNameOf(puzzle, options)
  return [kind, level].filter(Boolean).join(' · ')
}

function drawCaption(pen: Pen, book: Book, placed: Placed): void {
  const { item, x, y, width, height, overhang } = placed
  const { options, metrics } = book
  const type: Type = { size: metrics.small, colour: GREY }
  const step = type.size * metrics.leading
  const base = y + height + overhang + step + 2
  const caption = captionOf(book, item)
  const answerPage = options.pageNumbers && book.pageOf.answers.get(item.number)
  const reference = answerPage
    ? [`Answer on page ${answerPage}`, `Answer p. ${answerPage}`, `p. ${answerPage}`].find(
        (text) => widthOf(pen, `${caption}   ${text}`, type) <= width,
      )
    : ''
  const lines = [caption, ...footnotesOf(item, options)]
  write(pen, reference ?? '', x + width, base, { ...type, align: 'right' })
  lines.forEach((line, i) =>
    write(pen, shortened(pen, line, type, width), x, base + i * step, type),
  )
}

export function drawPuzzle(pen: Pen, book: Book, placed: Placed): void {
  const { item, x, y, width } = placed
  const { options, metrics } = book
  const { heading } = metrics
  const base = y - placed.overhang - 0.6 * heading
  const type = { size: heading, bold: true, colour: accentOf(book) }
  const indent = widthOf(pen, String(item.number), type) + 0.55 * heading
  const level = options.difficulty && item.difficulty
  const room = width - indent - (level ? drawLevel(pen, book, level, x + width, base) : 0)
  const title = headingOf(item.puzzle, options)
  write(pen, String(item.number), x, base, type)
  drawTitle(pen, title, 0.9 * heading, x + indent, base, room)
  printBoard(pen, book, placed, false)
  drawCaption(pen, book, placed)
}

export function drawAnswer(pen: Pen, book: Book, placed: Placed): void {
  const { item, x, y, width } = placed
  const { folio } = book.metrics
  const base = y - placed.overhang - 0.6 * folio
  const page = book.options.pageNumbers && `page ${book.pageOf.puzzles.get(item.number)}`
  const remark = [answerCaveat(item), page].filter(Boolean).join(' · ')
  const type: Type = { size: Math.max(smallestType, 0.9 * folio), colour: GREY, align: 'right' }
  write(pen, String(item.number), x, base, {
    size: 1.1 * folio,
    bold: true,
    colour: accentOf(book),
  })
  write(pen, remark, x + width, base, type)
  printBoard(pen, book, placed, true)
}
