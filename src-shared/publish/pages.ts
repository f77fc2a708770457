import type { Pen } from '@shared/draw/scene'
import { drawAnswer, drawPuzzle } from './boards'
import { directed } from './direction'
import type { Book, Illustration } from './page'
import { isRightHand } from './print-rules'
import { drawRule } from './shapes'
import { GREY, shortened, widthOf, write, type Type } from './type'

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
  pen.save()
  pen.translate(isRightHand(number) ? inner : outer, top)
  if (heading) drawHeading(pen, book, heading)
  draw?.(pen, picture)
  for (const board of boards) drawPlaced(pen, book, board)
  if (foot && book.options.pageNumbers) drawFoot(pen, book, foot, number)
  pen.restore()
}
