import type { Pen } from '@shared/draw/scene'
import { layOutAnswers, layOutBook } from './book'
import { layOutCover, type Cover } from './cover/cover'
import type { Edition } from './edition'
import type { Book, Illustration } from './page'
import { drawPage } from './pages'
import type { Size } from './trim'
import { layOutWorksheet } from './worksheet'

/** The pages of one file, as a PDF, a printer and the preview all take them. */
export interface Printed extends Size {
  book: Book
  /** Present if the file is the book's cover. */
  cover?: Cover
  count: number
  /** `number` is from 1. */
  draw(pen: Pen, number: number, picture?: Illustration): void
}

function layOut(edition: Edition): Book {
  const { layout, part } = edition.options
  if (layout === 'worksheet') return layOutWorksheet(edition)
  return part === 'answers' ? layOutAnswers(edition) : layOutBook(edition)
}

export function printedOf(edition: Edition): Printed {
  const book = layOut(edition)
  if (edition.options.part === 'cover') {
    const cover = layOutCover(book)
    return { width: cover.width, height: cover.height, book, cover, count: 1, draw: cover.draw }
  }
  return {
    ...book.metrics.page,
    book,
    count: book.pages.length,
    draw: (pen, number, picture) => drawPage(pen, book, number, picture),
  }
}
