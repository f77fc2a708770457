import { distinct } from '@shared/base/lists'
import { decorationsOf } from '@shared/board/decorations'
import { chapterOf } from '@shared/board/schedule'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { houseRulesOf } from '@shared/puzzles/house-rules'
import { authorOf, type Edition } from './edition'
import type { Face } from './face'
import { isCover, isForWeb, type Publication } from './options'
import { warnings, type Flaw } from './preflight'
import { fontLacks, tidied } from './type'

const MOST_NAMED = 8

function lacking(place: string, text: string | undefined, index?: number, face?: Face): Flaw[] {
  const missing = distinct(tidied(text)).filter(
    (sign) => fontLacks(sign, face) && !(face && fontLacks(sign)),
  )
  if (missing.length === 0) return []
  const named = missing.slice(0, MOST_NAMED).join(' ') + (missing.length > MOST_NAMED ? ' …' : '')
  return warnings([`${face?.name ?? 'The font'} lacks ${named} in ${place}`], index)
}

const TEXTS = {
  subtitle: 'the subtitle',
  copyright: 'the copyright notice',
  introduction: 'the introduction',
  closing: 'the closing page',
  blurb: 'the blurb',
  volume: 'the volume',
  heading: 'the heading',
} as const

function inDecorations(puzzle: Puzzle, index: number): Flaw[] {
  const texts = decorationsOf(puzzle).map(({ text, figure }) => figure?.text ?? text)
  return lacking('its decorations', texts.join(), index)
}

const wordsOfKind = (puzzle: Puzzle) =>
  rulesOf(puzzle).variant(puzzle) + rulesOf(puzzle).instructions(puzzle)

function inBook(edition: Edition): Flaw[] {
  const { pack, options } = edition
  const bookAuthor = authorOf(edition)
  const chapters = options.chapters === 'named' ? distinct(pack.puzzles.map(chapterOf)) : []
  return [
    ...lacking('the book’s title', pack.title),
    ...(isCover(options) && options.coverFont
      ? lacking('the cover’s title', pack.title + options.volume, undefined, options.coverFont)
      : []),
    ...lacking('the author’s name', bookAuthor),
    ...Object.entries(TEXTS).flatMap(([key, place]) =>
      lacking(place, options[key as keyof typeof TEXTS]),
    ),
    ...lacking('the rules', Object.values(options.ownRules).join()),
    ...lacking('the chapters’ titles', chapters.join()),
    ...lacking('the names and rules of its genres', distinct(pack.puzzles.map(wordsOfKind)).join()),
    ...pack.puzzles.flatMap((puzzle, i) => lacking('its house rules', houseRulesOf(puzzle), i)),
    ...pack.puzzles.flatMap(({ title, author, notes }, index) => [
      ...lacking('its title', title, index),
      ...(tidied(author) === bookAuthor ? [] : lacking('its author’s name', author, index)),
      ...(options.notes ? lacking('its notes', notes, index) : []),
    ]),
  ]
}

/**
 * Warns of the user's characters that are drawn as boxes unless another installed font has them. A
 * browser has fonts of its own, and a lone board, in a zip or not, is drawn with no title.
 */
export function fontFlaws(as: Publication, edition: Edition): Flaw[] {
  if (isForWeb(as)) return []
  const { puzzles } = edition.pack
  const titled = as !== 'zip' && puzzles.length > 1 ? puzzles : []
  const inTitles = titled.flatMap(({ title }, i) => lacking('its title', title, i))
  return [...(as === 'pdf' ? inBook(edition) : inTitles), ...puzzles.flatMap(inDecorations)]
}
