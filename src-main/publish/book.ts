import { PDFDocument } from 'canvas'
import { layOutBook } from '@shared/publish/book'
import type { Edition } from '@shared/publish/edition'
import { drawPage } from '@shared/publish/pages'
import { penOf } from './canvas'
import type { OnProgress } from './progress'

export function bookPdf(edition: Edition, onProgress: OnProgress): Buffer {
  const book = layOutBook(edition)
  const { width, height } = book.metrics.page
  const pdf = new PDFDocument({ title: book.title, author: book.options.author, creator: 'Regent' })
  for (let number = 1; number <= book.pages.length; number++) {
    const context = pdf.beginPage(width, height)
    // Inter's contextual forms of signs such as × and + would be lost to searching and copying.
    Object.assign(context, { fontFeatureSettings: '"calt" 0' })
    drawPage(penOf(context), book, number)
    pdf.endPage()
    onProgress(number, book.pages.length)
  }
  return pdf.close()
}
