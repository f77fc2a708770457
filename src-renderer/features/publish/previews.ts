import { plural } from '@shared/base/words'
import { layOutBook } from '@shared/publish/book'
import { itemsOf, type Edition } from '@shared/publish/edition'
import type { Publication } from '@shared/publish/options'
import { drawPage } from '@shared/publish/pages'
import { itemPicture, sheetPicture, type Picture } from '@shared/publish/pictures'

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

/** The book lies open, with its odd pages on the right. */
function spreads(edition: Edition): Preview {
  const book = layOutBook(edition)
  const { length } = book.pages
  return {
    count: Math.floor(length / 2) + 1,
    first: Math.floor((book.pageOf.puzzles.get(1) ?? 0) / 2),
    viewAt(index) {
      const numbers = [2 * index, 2 * index + 1].filter((number) => number >= 1 && number <= length)
      return {
        label: `Page${numbers.length > 1 ? 's' : ''} ${numbers.join('–')} of ${length}`,
        pictures: numbers.map((number) => ({
          ...book.metrics.page,
          draw: (pen) => drawPage(pen, book, number),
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

const sheet = (edition: Edition): Preview => ({
  count: 1,
  first: 0,
  viewAt: () => ({
    label: `${plural(edition.pack.puzzles.length, 'puzzle')} in one image`,
    pictures: [sheetPicture(edition)],
  }),
})

export const PREVIEWS: Record<Publication, (edition: Edition) => Preview> = {
  pdf: spreads,
  html: (edition) =>
    boards({ ...edition, options: { ...edition.options, answers: false, monochrome: false } }),
  zip: boards,
  png: sheet,
  svg: sheet,
}
