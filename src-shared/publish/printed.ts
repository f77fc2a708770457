import type { Pen } from '@shared/draw/scene'
import { layOutAnswers, layOutBook } from './book'
import { layOutCover, type Cover } from './cover/cover'
import type { Edition } from './edition'
import { isCover } from './options'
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
  if (isCover(edition.options)) {
    const cover = layOutCover(book)
    const isFront = edition.options.part === 'front'
    const { width, height } = isFront ? book.metrics.page : cover
    const draw = isFront ? cover.drawFront : cover.draw
    return { width, height, book, cover, count: 1, draw: (pen, _, artwork) => draw(pen, artwork) }
  }
  return {
    ...book.metrics.page,
    book,
    count: book.pages.length,
    draw: (pen, number, picture) => drawPage(pen, book, number, picture),
  }
}
