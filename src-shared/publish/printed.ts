import { drawAt, type Pen } from '@shared/draw/scene'
import { drawAnswer, drawPuzzle } from './boards'
import { layOutAnswers, layOutBook } from './book'
import { layOutCover, type Cover } from './cover/cover'
import type { Edition } from './edition'
import { isCover } from './options'
import type { Book, Illustration } from './page'
import { isRightHand, PRINT_RULES } from './print-rules'
import { drawRule } from './shapes'
import type { Size } from './trim'
import { directed, GREY, shortened, widthOf, write, type Type } from './type'
import { layOutWorksheet } from './worksheet'

/** The pages of one file, as a PDF, a printer and the preview all take them. */
interface Printed extends Size {
  book: Book
  /** Present if the file is the book's cover. */
  cover?: Cover
  count: number
  /** `number` is from 1. */
  draw(pen: Pen, number: number, picture?: Illustration): void
}

function drawHeading(pen: Pen, { metrics: { area, section } }: Book, heading: string): void {
  write(pen, heading, 0, section, { size: section, bold: true })
  drawRule(pen, 0, area.width, 1.5 * section)
}

/** The page's number on the outside, and beside it the book's title or the section's. */
function drawFoot(pen: Pen, book: Book, sectionName: string, number: number): void {
  const { area, folio, foot } = book.metrics
  const onRight = isRightHand(number) || book.options.layout === 'worksheet'
  const y = area.height + foot
  const type: Type = { size: folio, align: onRight ? 'right' : 'left' }
  const indent = widthOf(String(number), { ...type, bold: true }) + 1.2 * folio
  const from = (offset: number) => (onRight ? area.width - offset : offset)
  const name = shortened(onRight ? sectionName : directed(book.title), type, area.width * 0.7)
  write(pen, String(number), from(0), y, { ...type, bold: true })
  write(pen, name, from(indent), y, { ...type, colour: GREY })
}

/** Draws a page, numbered from 1, in points from the paper's top left corner. */
export function drawPage(pen: Pen, book: Book, number: number, picture?: Illustration): void {
  const { inner, outer, top } = book.metrics
  const { section, heading, foot, boards = [], draw } = book.pages[number - 1]
  const drawPlaced = section === 'answers' ? drawAnswer : drawPuzzle
  drawAt(pen, isRightHand(number) ? inner : outer, top, () => {
    if (heading) drawHeading(pen, book, heading)
    draw?.(pen, picture)
    for (const board of boards) drawPlaced(pen, book, board)
    if (foot && book.options.pageNumbers) drawFoot(pen, book, foot, number)
  })
}

function layOut(edition: Edition): Book {
  const { layout, part } = edition.options
  if (layout === 'worksheet') return layOutWorksheet(edition)
  return part === 'answers' ? layOutAnswers(edition) : layOutBook(edition)
}

export function printedOf(edition: Edition): Printed {
  const book = layOut(edition)
  if (isCover(edition.options)) {
    const cover = layOutCover(book)
    const isFront = edition.options.part === 'front'
    const { width, height } = isFront ? book.metrics.page : cover
    const draw: Printed['draw'] = (pen, _, artwork) => {
      if (isFront) pen.translate(-cover.frontAt, -PRINT_RULES.bleed)
      cover.draw(pen, artwork)
    }
    return { width, height, book, cover, count: 1, draw }
  }
  return {
    ...book.metrics.page,
    book,
    count: book.pages.length,
    draw: (pen, number, picture) => drawPage(pen, book, number, picture),
  }
}
