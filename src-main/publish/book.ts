import { createCanvas, loadImage, PDFDocument, type Image, type SKRSContext2D } from 'canvas'
import { PAPER } from '@shared/draw/scene'
import type { Edition } from '@shared/publish/edition'
import type { PublishOptions } from '@shared/publish/options'
import type { Illustration } from '@shared/publish/page'
import { printedOf } from '@shared/publish/printed'
import type { Size } from '@shared/publish/trim'
import { penOf } from './canvas'
import type { OnProgress } from './progress'
import { SvgPen } from './svg-pen'

const JPEG_QUALITY = 95

/** The setter's picture on white, as a JPEG, which can hold no transparency. */
async function pictureOf({ picture, monochrome, titlePage }: PublishOptions) {
  if (!picture || !titlePage) return undefined
  const image = await loadImage(picture).catch(() => {
    throw new Error('The title page’s picture is damaged; choose it again')
  })
  const canvas = createCanvas(image.width, image.height)
  const context = canvas.getContext('2d')
  context.fillStyle = PAPER
  context.fillRect(0, 0, image.width, image.height)
  if (monochrome) context.filter = 'grayscale(1)'
  context.drawImage(image, 0, 0)
  return loadImage(await canvas.encode('jpeg', JPEG_QUALITY))
}

const illustrationOf = (pen: Pick<SvgPen, 'drawImage'>, image?: Image): Illustration | undefined =>
  image && {
    width: image.width,
    height: image.height,
    drawIn: ({ x, y, width, height }) => pen.drawImage(image, x, y, width, height),
  }

export async function bookPdf(edition: Edition, onProgress: OnProgress): Promise<Buffer> {
  const { width, height, count, draw, book } = printedOf(edition)
  const picture = await pictureOf(edition.options)
  const pdf = new PDFDocument({ title: book.title, author: book.options.author, creator: 'Regent' })
  for (let number = 1; number <= count; number++) {
    const context = pdf.beginPage(width, height)
    // Inter's contextual forms of signs such as × and + would be lost to searching and copying.
    Object.assign(context, { fontFeatureSettings: '"calt" 0' })
    // The package's types leave `drawImage` out of a PDF's context.
    draw(penOf(context), number, illustrationOf(context as SKRSContext2D, picture))
    pdf.endPage()
    onProgress(number, count)
  }
  return pdf.close()
}

/** The same pages as SVG, which a window can hand to a printer. */
export async function printedPages(
  edition: Edition,
  onProgress: OnProgress,
): Promise<Size & { pages: string[] }> {
  const { width, height, count, draw } = printedOf(edition)
  const picture = await pictureOf(edition.options)
  const pages: string[] = []
  for (let number = 1; number <= count; number++) {
    const pen = new SvgPen()
    draw(pen, number, illustrationOf(pen, picture))
    pages.push(pen.document(width, height))
    onProgress(number, count)
  }
  return { width, height, pages }
}
