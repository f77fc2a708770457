import { readFileSync } from 'node:fs'
import { create, type Font } from 'fontkit'
import { distinct } from '@shared/lists'
import { layOutBook } from '@shared/publish/book'
import type { Edition } from '@shared/publish/edition'
import type { Flaw } from '@shared/publish/preflight'
import { printFlaws } from '@shared/publish/print-flaws'
import { tidied } from '@shared/publish/type'
import { FONT_FILES } from './font-files'

const MOST_NAMED = 8

const fonts = Object.values(FONT_FILES).map((file) => create(readFileSync(file)) as Font)

const isInFont = (character: string): boolean =>
  /\p{Default_Ignorable_Code_Point}/u.test(character) ||
  fonts.every((font) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0))

function fontFlaws(place: string, text: string | undefined, index?: number): Flaw[] {
  const missing = distinct(tidied(text)).filter((character) => !isInFont(character))
  if (missing.length === 0) return []
  const named = missing.slice(0, MOST_NAMED).join(' ') + (missing.length > MOST_NAMED ? ' …' : '')
  return [{ stops: false, text: `The font lacks ${named} in ${place}`, index }]
}

/** The warnings that only a printed book has. */
export function bookFlaws(edition: Edition): Flaw[] {
  const book = layOutBook(edition)
  return [
    ...fontFlaws('the book’s title', book.title),
    ...fontFlaws('the author’s name', book.options.author),
    ...book.items.flatMap(({ puzzle }, index) => [
      ...fontFlaws('its title', puzzle.title, index),
      ...(tidied(puzzle.author) === book.options.author
        ? []
        : fontFlaws('its author’s name', puzzle.author, index)),
    ]),
    ...printFlaws(book),
  ]
}
