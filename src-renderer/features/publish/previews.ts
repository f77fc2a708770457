import { range } from '@shared/base/lists'
import { plural } from '@shared/base/words'
import type { Pen } from '@shared/draw/scene'
import { itemsOf, type Edition } from '@shared/publish/edition'
import type { Face } from '@shared/publish/face'
import { bytesOf, illustrationIn } from '@shared/publish/illustration'
import type { Publication, PublishOptions } from '@shared/publish/options'
import type { Box, Illustration, SectionName } from '@shared/publish/page'
import { itemPicture, sheetPicture, type Picture } from '@shared/publish/pictures'
import { INCH, PRINT_RULES } from '@shared/publish/print-rules'
import { printedOf } from '@shared/publish/printed'
import { drawSocialPicture, SOCIAL_SIZE } from '@shared/publish/social-picture'
import { inchesOf } from '@shared/publish/trim'
import { drawGuides } from './cover-guides'

export interface View {
  label: string
  /** Side by side. */
  pictures: Picture[]
}

export interface Preview {
  count: number
  /** The view to begin with. */
  first: number
  viewAt(index: number): View
}

export interface Focus {
  /** The part of a book to open at. */
  section: SectionName
  picture?: ImageBitmap
  /** The cover's, so that it is drawn again when that has loaded. */
  font?: FontFace | null
  hasGuides: boolean
}

function illustrationOf(pen: Pen, options: PublishOptions, bitmap: ImageBitmap): Illustration {
  const context = pen as CanvasRenderingContext2D
  const drawIn = ({ x, y, width, height }: Box) => {
    context.filter = illustrationIn(options).isGrey ? 'grayscale(1)' : 'none'
    context.drawImage(bitmap, x, y, width, height)
    context.filter = 'none'
  }
  return { width: bitmap.width, height: bitmap.height, drawIn }
}

/** A book lies open, with its odd pages on the right. Sheets and covers come one at a time. */
function pages(edition: Edition, { section, picture, hasGuides }: Focus): Preview {
  const { width, height, count, draw, book, cover } = printedOf(edition)
  const isBound = edition.options.layout === 'book' && !cover
  const isFront = edition.options.part === 'front'
  const viewOf = (number: number) => (isBound ? number >> 1 : number - 1)
  const opening =
    [section, 'puzzles']
      .map((name) => book.pages.findIndex((page) => page.section === name))
      .find((i) => i >= 0) ?? 0
  return {
    count: viewOf(count) + 1,
    first: cover ? 0 : viewOf(opening + 1),
    viewAt(index) {
      const numbers = range(count, 1).filter((number) => viewOf(number) === index)
      return {
        label: isFront
          ? `${inchesOf(book.metrics.page)}, at ${PRINT_RULES.dotsPerInch} pixels to the inch`
          : cover
            ? `${inchesOf(cover, 3)} with bleed; the spine is ${(cover.spine / INCH).toFixed(3)} in, for ${plural(book.pages.length, 'page')}`
            : `Page${numbers.length > 1 ? 's' : ''} ${numbers.join('–')} of ${count}`,
        pictures: numbers.map((number) => ({
          width,
          height,
          draw(pen) {
            draw(pen, number, picture && illustrationOf(pen, edition.options, picture))
            if (cover && hasGuides && !isFront) drawGuides(pen, cover, book.metrics.page)
          },
        })),
      }
    },
  }
}

function boards(edition: Edition): Preview {
  const { options } = edition
  const items = itemsOf(edition)
  return {
    count: items.length,
    first: 0,
    viewAt: (index) => ({
      label: `Puzzle ${index + 1} of ${items.length}`,
      pictures: [false, ...(options.answers && items[index].solution ? [true] : [])].map((solved) =>
        itemPicture(items[index], options, solved),
      ),
    }),
  }
}

const single = (label: string, picture: () => Picture): Preview => ({
  count: 1,
  first: 0,
  viewAt: () => ({ label, pictures: [picture()] }),
})

const sheet = (edition: Edition) =>
  single(`${plural(edition.pack.puzzles.length, 'puzzle')} in one image`, () =>
    sheetPicture(edition),
  )

const social = (edition: Edition, { picture }: Focus) =>
  single(`${SOCIAL_SIZE.width} × ${SOCIAL_SIZE.height} pixels`, () => ({
    ...SOCIAL_SIZE,
    draw: (pen) =>
      drawSocialPicture(pen, edition, picture && illustrationOf(pen, edition.options, picture)),
  }))

const unsolved = (edition: Edition) =>
  boards({ ...edition, options: { ...edition.options, answers: false, monochrome: false } })

export const PREVIEWS: Record<Publication, (edition: Edition, focus: Focus) => Preview> = {
  pdf: pages,
  html: (edition, focus) =>
    (edition.options.part === 'preview' ? social : unsolved)(edition, focus),
  json: unsolved,
  zip: boards,
  png: sheet,
  svg: sheet,
}

export const loadPicture = async (url: string): Promise<ImageBitmap> =>
  createImageBitmap(new Blob([bytesOf(url.slice(url.indexOf(',') + 1))]))

export async function loadFace(face: Face | null): Promise<FontFace | null> {
  const font = face && (await new FontFace(face.family, bytesOf(face.data)).load())
  if (font) document.fonts.add(font)
  return font
}
