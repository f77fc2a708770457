import type { Pen } from '@shared/draw/scene'
import { drawAnswer, drawPuzzle } from './boards'
import type { Book, Page } from './book'
import { directed } from './direction'
import { drawRules, drawTitlePage } from './front-matter'
import { isRightHand, PRINT_RULES } from './print-rules'
import { GREY, RULE_GREY, shortened, widthOf, write, type Type } from './type'

const SECTION_NAMES: Record<Page['section'], string> = {
  title: 'Title page',
  rules: 'How to play',
  puzzles: 'Puzzles',
  answers: 'Answers',
}

function drawSectionHead(pen: Pen, { metrics }: Book, name: string): void {
  const { area, section } = metrics
  write(pen, name, 0, section, { size: section, bold: true })
  pen.beginPath()
  pen.moveTo(0, 1.5 * section)
  pen.lineTo(area.width, 1.5 * section)
  pen.strokeStyle = RULE_GREY
  pen.lineWidth = PRINT_RULES.thinnestLine
  pen.stroke()
}

/** The page's number on the outside, and beside it the book's title or the section's. */
function drawFoot(pen: Pen, book: Book, page: Page, number: number): void {
  const { area, folio } = book.metrics
  const onRight = isRightHand(number)
  const y = area.height + 2.8 * folio
  const type: Type = { size: folio, align: onRight ? 'right' : 'left' }
  const indent = widthOf(pen, String(number), { ...type, bold: true }) + 1.2 * folio
  const from = (offset: number) => (onRight ? area.width - offset : offset)
  const name = onRight ? SECTION_NAMES[page.section] : directed(book.title)
  write(pen, String(number), from(0), y, { ...type, bold: true })
  write(pen, shortened(pen, name, type, area.width * 0.7), from(indent), y, {
    ...type,
    colour: GREY,
  })
}

/** Draws a page, numbered from 1, in points from the paper's top left corner. */
export function drawPage(pen: Pen, book: Book, number: number): void {
  const { inner, outer, top, sectionHead } = book.metrics
  const page = book.pages[number - 1]
  pen.save()
  pen.translate(isRightHand(number) ? inner : outer, top)
  if (page.section === 'title') drawTitlePage(pen, book)
  else {
    if (page.opens && page.section !== 'puzzles')
      drawSectionHead(pen, book, SECTION_NAMES[page.section])
    if (page.section === 'rules') drawRules(pen, book, page.entries, page.opens ? sectionHead : 0)
    else {
      const draw = page.section === 'puzzles' ? drawPuzzle : drawAnswer
      for (const board of page.boards) draw(pen, book, board)
    }
    if (book.options.pageNumbers) drawFoot(pen, book, page, number)
  }
  pen.restore()
}
