import { distinct } from '@shared/base/lists'
import { authorOf, type Edition } from './edition'
// The characters of the bundled fonts, as `npm run font-coverage` lists them.
import COVERED from './font-coverage.json'
import type { Publication } from './options'
import type { Flaw } from './preflight'
import { tidied } from './type'

const MOST_NAMED = 8

const LACKING = new RegExp(`[^${COVERED}\\p{Default_Ignorable_Code_Point}]`, 'gu')

function lacking(place: string, text: string | undefined, index?: number): Flaw[] {
  const missing = distinct(tidied(text).match(LACKING) ?? [])
  if (missing.length === 0) return []
  const named = missing.slice(0, MOST_NAMED).join(' ') + (missing.length > MOST_NAMED ? ' …' : '')
  return [{ stops: false, text: `The font lacks ${named} in ${place}`, index }]
}

function inBook(edition: Edition): Flaw[] {
  const bookAuthor = authorOf(edition)
  return [
    ...lacking('the book’s title', edition.pack.title),
    ...lacking('the author’s name', bookAuthor),
    ...edition.pack.puzzles.flatMap(({ title, author }, index) => [
      ...lacking('its title', title, index),
      ...(tidied(author) === bookAuthor ? [] : lacking('its author’s name', author, index)),
    ]),
  ]
}

const inSheet = ({ pack: { puzzles } }: Edition): Flaw[] =>
  puzzles.length > 1 ? puzzles.flatMap(({ title }, i) => lacking('its title', title, i)) : []

/** A lone board, in a zip or not, is drawn with no title, and a browser has fonts of its own. */
const CHECKS: Record<Publication, (edition: Edition) => Flaw[]> = {
  pdf: inBook,
  png: inSheet,
  svg: inSheet,
  zip: () => [],
  html: () => [],
}

/** Warns of the user's characters that are drawn as boxes unless another installed font has them. */
export const fontFlaws = (as: Publication, edition: Edition): Flaw[] => CHECKS[as](edition)
