import { PDFDocument } from 'canvas'
import { range } from '@shared/base/lists'
import type { Pen } from '@shared/draw/scene'
import type { Edition, OnProgress } from '@shared/publish/edition'
import { isCover } from '@shared/publish/options'
import { resized } from '@shared/publish/pictures'
import { INCH, PRINT_RULES } from '@shared/publish/print-rules'
import { drawSocialPicture, SOCIAL_SIZE } from '@shared/publish/social-picture'
import { printedOf } from '@shared/publish/printed'
import type { Size } from '@shared/publish/trim'
import { penOf, pngOf, registerFace, svgOf } from './canvas'
import { illustrationFor } from './illustration'

/** Readies a file's pages, and the picture and the font that they show. */
async function prepared(edition: Edition) {
  const { options } = edition
  const { draw, ...printed } = printedOf(edition)
  const illustration = await illustrationFor(options)
  if (isCover(options) && options.coverFont) registerFace(options.coverFont)
  return {
    ...printed,
    draw: (pen: Pen, number: number) => draw(pen, number, illustration(pen)),
  }
}

export async function bookPdf(edition: Edition, onProgress: OnProgress): Promise<Buffer> {
  const { width, height, count, draw, book } = await prepared(edition)
  const pdf = new PDFDocument({ title: book.title, author: book.options.author, creator: 'Regent' })
  for (let number = 1; number <= count; number++) {
    const context = pdf.beginPage(width, height)
    // Inter's contextual forms of signs such as × and + would be lost to searching and copying.
    Object.assign(context, { fontFeatureSettings: '"calt" 0' })
    draw(penOf(context), number)
    pdf.endPage()
    onProgress(number, count)
  }
  return pdf.close()
}

export async function frontPng(edition: Edition): Promise<Buffer> {
  const { width, height, draw } = await prepared(edition)
  const pixels = (Math.max(width, height) * PRINT_RULES.dotsPerInch) / INCH
  return pngOf(resized({ width, height, draw: (pen) => draw(pen, 1) }, pixels))
}

/** The same pages as SVG, which a window can hand to a printer. */
export async function printedPages(
  edition: Edition,
  onProgress: OnProgress,
): Promise<Size & { pages: string[] }> {
  const { width, height, count, draw } = await prepared(edition)
  const pages = range(count, 1).map((number) => {
    onProgress(number, count)
    return svgOf({ width, height, draw: (pen) => draw(pen, number) })
  })
  return { width, height, pages }
}

/** What a social site shows beside a link to the playable page. */
export async function socialPng(edition: Edition): Promise<Buffer> {
  const logo = await illustrationFor(edition.options)
  return pngOf({ ...SOCIAL_SIZE, draw: (pen) => drawSocialPicture(pen, edition, logo(pen)) })
}
