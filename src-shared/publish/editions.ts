import { textOf } from '@shared/board/schedule'
import { earlierOf } from '@shared/puzzles/earlier'
import type { PackDetails } from '@shared/puzzles/pack'
import { warnings, type Flaw } from './preflight'
import { isbnOf } from './sections/texts'
import { isKeyed, keyedFrom, type Keyed } from './stored-options'

/* A pack's `book` is its first edition, and `editions` lists the others, which have the same keys. */

const othersIn = ({ editions }: PackDetails): Keyed[] =>
  Array.isArray(editions) && editions.every(isKeyed) ? editions : []

const booksIn = (details: PackDetails): Keyed[] => [keyedFrom(details.book), ...othersIn(details)]

export const editionNames = (details: PackDetails): string[] =>
  booksIn(details).map(
    ({ edition }, i) => textOf(edition)?.trim() || (i === 0 ? 'Paperback' : `Edition ${i + 1}`),
  )

/** The pack's details, with one edition as its `book`. */
export const inEdition = (details: PackDetails, index: number): PackDetails =>
  index === 0 ? details : { ...details, book: othersIn(details)[index - 1] }

/** What changes in a pack's details when its other editions are these. A value of another shape is kept. */
export const withOthers = (
  details: PackDetails,
  change: (others: Keyed[]) => Keyed[],
): Partial<PackDetails> => ({
  ...(details.editions !== undefined &&
    details.editions !== othersIn(details) && { formerEditions: details.editions }),
  editions: change(othersIn(details)),
})

export const withEdition = (
  details: PackDetails,
  index: number,
  book: Keyed,
): Partial<PackDetails> =>
  index === 0 ? { book } : withOthers(details, (others) => others.with(index - 1, book))

/** An ISBN belongs to one edition of one volume. */
export const copyOfEdition = ({ isbn, worksheet, ...book }: Keyed, edition: string): Keyed => ({
  ...book,
  edition,
})

export function editionFlaws(details: PackDetails, index: number): Flaw[] {
  const isbns = booksIn(details).map(({ isbn }) =>
    isbnOf(textOf(isbn) ?? '').replace(/[^\dx]/gi, ''),
  )
  const other = isbns.findIndex((isbn, i) => i !== index && isbn !== '' && isbn === isbns[index])
  const name = editionNames(details)[other]
  return warnings([other >= 0 && `The edition “${name}” has the same ISBN, and each needs its own`])
}

/** A number that is called a volume's, or a small one at the end. "100 Puzzles" and "9x9" have none. */
const VOLUME = /(?<=\b(?:vol(?:ume)?|book|no|part|issue)\.? ?|#)\d+|(?<=^| )\d\d?$/i

const next = (text: string) => text.replace(VOLUME, (number) => String(Number(number) + 1))

/** The same designs, with what belongs to one volume left out. `files` has where this one is saved. */
export function nextVolume(details: PackDetails, files: string[]): PackDetails {
  const [book, ...editions] = booksIn(details).map(({ isbn, coverBoards, ...rest }) => ({
    ...rest,
    volume: next(textOf(rest.volume)?.trim() || VOLUME.exec(details.title)?.[0] || '1'),
  }))
  return {
    title: next(details.title),
    book,
    ...(editions.length > 0 && { editions }),
    ...(details.site !== undefined && { site: details.site }),
    earlier: [...earlierOf(details), ...files],
  }
}
