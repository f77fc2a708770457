import { range } from '@shared/base/lists'
import { spelled } from '@shared/base/words'
import type { Line } from '../format'
import type { Row } from './rows'

/** What one line says of a board's size and stars. */
export interface SizeLine extends Line {
  /** Numbers that are not said to be anything. */
  numbers: number[]
  sizes: number[]
  stars?: number
  /** True when the line says more than this, as a title does. */
  hasWords: boolean
}

/** A size and a star count, with no words to say which is which. */
const NUMBERS = /^\d\d?(?:[\s",;x×/]+\d\d?){0,2}[\s",;]*$/i

export const isHeaderNumbers = ({ tokens }: Row): boolean => NUMBERS.test(tokens.join(' '))

const NUMBER_WORDS = range(6, 1).map(spelled)
const COUNT = `(\\d+|${NUMBER_WORDS.join('|')})`
const PER = '[ _]?(?:per|in each)[ _]?\\w*'
const IS = '["\']?\\s*[:=,; ]\\s*["\']?'

/** The names that headers and programs give to the star count. */
export const STARS_KEY = `(?:n|num|number[ _]of)?[ _]?(?:stars?(?:[ _]?(?:count|num)|${PER})?|queens${PER})`

const STARS = [
  `\\b(?:${STARS_KEY}|(?<=^|\\d[ ,;]+)[ks])${IS}${COUNT}\\b(?! ?[x×] ?\\d)`,
  `(?<![\\w#.]|\\d ?[x×] ?)${COUNT}[ -]?(?:stars?\\b(?:${PER})?|queens${PER}|[★☆⭐]|\\*(?!\\S))`,
  '^([23]|two|three) queens$',
  '^([★⭐]{1,3})$',
].map((form) => new RegExp(form, 'i'))

const KEYED_STARS = new RegExp(
  `(?<!(?:difficulty|rating) )\\b${STARS_KEY} ?[:=] ?${COUNT}\\b(?! ?/| out)`,
  'i',
)

const SIZE = new RegExp(
  `\\b(?:(?:(?:grid|board)[ _]?)?size|rows|col(?:umn)?s|width|height|n)${IS}\\d+(?: ?[x×] ?\\d+)?|\\b\\d+ ?[x×] ?\\d+(?!\\d)`,
  'gi',
)
const RATING = /difficult|\brat(?:ed|ing)|out of|\/ ?5\b/i

const numbersIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number)

/** A count in digits, as a word, or as a row of stars. NaN for any other text. */
export const countIn = (text: string): number =>
  NUMBER_WORDS.indexOf(text.toLowerCase()) + 1 ||
  (/^[★⭐]+$/.test(text) ? text.length : Number(/^\d+$/.exec(text)?.[0]))

export function sizeLineOf({ text: whole, line }: Line): SizeLine {
  const text = whole
    .slice(0, 200)
    .replace(/^[\s",;#%/]+|\uFE0F/g, '')
    .replace(/(?<=^[\d ,x]+)\s(?:#|\/\/)\s.*/, '')
    .replace(/\s+/g, ' ')
    .trim()
  // Beside a rating, only a count with a key of its own is about the board.
  const forms = RATING.test(text) ? [KEYED_STARS] : STARS
  const found = forms.map((form) => form.exec(text)).find(Boolean)
  const stars = found ? countIn(found[1]) : undefined
  const unstarred = found ? text.replace(found[0], ' ') : text
  const sizes = (unstarred.match(SIZE) ?? []).flatMap(numbersIn)
  const rest = unstarred.replace(SIZE, ' ').replace(/ [x×](?=\d)/i, ' ')
  const isAboutBoard = sizes.length > 0 || stars !== undefined || NUMBERS.test(text)
  const hasWords = !isAboutBoard || /[\p{L}\p{So}]|#\d/u.test(rest)
  return { text, line, numbers: hasWords ? [] : numbersIn(rest), sizes, stars, hasWords }
}

export const statesStars = (line: Line): boolean => sizeLineOf(line).stars !== undefined

export const noRoomFor = (stars: number): string =>
  `the board has no room for ${stars} stars, and is read with one`

/** No smaller board has room for so many stars. */
export const hasRoomFor = (stars: number, size: number): boolean => stars === 1 || size >= 4 * stars
