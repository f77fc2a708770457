import { createCanvas, loadImage, PDFDocument, type Image } from 'canvas'
import { PAPER, type Pen } from '@shared/draw/scene'
import type { Edition } from '@shared/publish/edition'
import type { PublishOptions } from '@shared/publish/options'
import type { Illustration } from '@shared/publish/page'
import { printedOf } from '@shared/publish/printed'
import type { Size } from '@shared/publish/trim'
import { penOf } from './canvas'
import { imageOf } from './image'
import type { OnProgress } from './progress'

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

type ImagePen = Pen & { drawImage(image: Image, ...box: number[]): void }

const illustrationOf = (pen: Pen, image?: Image): Illustration | undefined =>
  image && {
    width: image.width,
    height: image.height,
    drawIn: ({ x, y, width, height }) => (pen as ImagePen).drawImage(image, x, y, width, height),
  }

export async function bookPdf(edition: Edition, onProgress: OnProgress): Promise<Buffer> {
  const { width, height, count, draw, book } = printedOf(edition)
  const picture = await pictureOf(edition.options)
  const pdf = new PDFDocument({ title: book.title, author: book.options.author, creator: 'Regent' })
  for (let number = 1; number <= count; number++) {
    const context = pdf.beginPage(width, height)
    // Inter's contextual forms of signs such as × and + would be lost to searching and copying.
    Object.assign(context, { fontFeatureSettings: '"calt" 0' })
    const pen = penOf(context)
    draw(pen, number, illustrationOf(pen, picture))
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
    const drawPage = (pen: Pen) => draw(pen, number, illustrationOf(pen, picture))
    pages.push(String(await imageOf('svg', { width, height, draw: drawPage })))
    onProgress(number, count)
  }
  return { width, height, pages }
}
