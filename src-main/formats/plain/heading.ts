import type { Puzzle } from '@shared/kinds'
import { distinct, range } from '@shared/lists'
import { spelled } from '@shared/words'
import { entryOf, quoted, withWarnings, type Entry, type Line } from '../format'
import { headingOf, titleInComments, type Row } from './rows'

/** What the lines round a board say of it: its size, its stars, its title and its author. */

/** A size and a star count, with no words to say which is which. */
const NUMBERS = /^\d\d?(?:[\s",;x×/]+\d\d?){0,2}[\s",;]*$/i

export const isHeaderNumbers = ({ tokens }: Row): boolean => NUMBERS.test(tokens.join(' '))

const NUMBER_WORDS = range(6, 1).map(spelled)
const COUNT = `\\d+|${NUMBER_WORDS.join('|')}`
const PER = '(?:[ _]?(?:per|in each|a)[ _]?(?:row|line|col(?:umn)?|region|unit|area)\\w*)?'
const IS = '["\']?\\s*[:=,;\\t ]\\s*["\']?'

/** The names that headers and programs give to the star count. */
export const STARS_KEY = `(?:n|num|number[ _]of|no[ _]of)?[ _]?(?:stars?(?:[ _]?(?:count|num))?|(?:stars|queens)(?=[ _]?per))${PER}`

const STARS = [
  new RegExp(`\\b(?:${STARS_KEY}|^k|(?<=\\d[ ,;]+)k)${IS}(${COUNT})\\b(?![x×]| x )`, 'i'),
  new RegExp(
    `(?<![\\w#.]|\\d ?[x×] ?)(${COUNT})[ -]?(?:stars?\\b(?! battle)${PER}|queens(?= per| in each)${PER}|[★☆⭐]|\\*(?!\\S))`,
    'iu',
  ),
  new RegExp(`^(${COUNT})[ -]star(?= battle)|(?<=\\b)(${COUNT})-star\\b`, 'i'),
]
const SIZE = new RegExp(
  `\\b(?:(?:(?:grid|board)[ _]?)?size|rows|col(?:umn)?s|width|height|n)${IS}(\\d+)(?: ?[x×] ?(\\d+))?|\\b(\\d+) ?[x×] ?(\\d+)\\b`,
  'gi',
)
const RATING = /difficult|rat(?:ed|ing)|out of|\/ ?5\b/i

interface Statement extends Line {
  /** Numbers that are not said to be anything. */
  numbers: number[]
  sizes: number[]
  stars?: number
  /** True when the line says more than this, as a title does. */
  hasWords: boolean
}

const numbersIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number)

function statementOf({ text: whole, line }: Line): Statement {
  const text = whole.slice(0, 200).replace(/^[\s",;#%/]+/, '').trim()
  if (NUMBERS.test(text) && !/[x×]/i.test(text)) {
    return { text, line, numbers: numbersIn(text), sizes: [], hasWords: false }
  }
  const found = RATING.test(text) ? undefined : STARS.map((form) => form.exec(text)).find(Boolean)
  const count = found?.slice(1).find(Boolean)?.toLowerCase()
  const stars = count === undefined ? undefined : NUMBER_WORDS.indexOf(count) + 1 || Number(count)
  const unstarred = found ? text.replace(found[0], ' ') : text
  const sizes = [...unstarred.matchAll(SIZE)].flatMap(([size]) => numbersIn(size))
  const rest = unstarred.replace(SIZE, ' ')
  const hasWords = /[\p{L}\p{So}]/u.test(rest) || (sizes.length === 0 && stars === undefined)
  return { text, line, numbers: hasWords ? [] : numbersIn(rest), sizes, stars, hasWords }
}

export const statedStars = (line: Line): number | undefined => statementOf(line).stars

/** No smaller board has room for so many stars. */
export const hasRoomFor = (stars: number, size: number): boolean => stars === 1 || size >= 4 * stars

/** SudoCue's header lines: `#`, a capital and the text. A comment may start like one. */
function sdkDetails(comments: Line[]) {
  const coded = comments.map(({ text }) => text.trim()).filter((text) => /^#[A-Z](?!\w+:)/.test(text))
  const isSdk = coded.length > 1 || coded.some((text) => /^#.\P{Ll}/u.test(text))
  const field = (code: string) => isSdk && coded.find((text) => text[1] === code)?.slice(2).trim()
  const [author, notes] = [field('A'), field('D')]
  return { ...(author && { author }), ...(notes && { notes }) }
}

export interface Surroundings {
  heading: Row[]
  comments: Line[]
  /** Other lines that may state the stars: the board's other columns, and the end of the text. */
  others: Line[]
  isListed: boolean
  /** The number that this board would have, if the boards are numbered from 1. */
  ordinal?: number
}

/** A heading of more lines than this is something else as well. */
const LONGEST_HEADING = 4

/** The puzzle with what is said round it, or a fault if that does not agree with the board. */
export function described(puzzle: Puzzle & { size: number }, around: Surroundings): Entry {
  const { size, kind } = puzzle
  const { heading, comments, others, isListed, ordinal } = around
  const above = heading.map(statementOf)
  const header = above.filter(({ hasWords }) => !hasWords)
  const all = [...above, ...[...comments, ...others].map(statementOf)]
  const warnings: Line[] = []
  const disagrees = ({ text, line }: Line) => ({
    error: `the header ${quoted(text)} does not fit the ${size}×${size} board below it`,
    line,
  })

  // A Sudoku's header may give the sides of its boxes.
  const fits = (number: number) => (kind === 'sudoku' ? size % number === 0 : number === size)
  const missized = header.find(({ sizes }) => !sizes.every(fits))
  if (missized) return disagrees(missized)

  const numbers = header.flatMap(({ numbers }) => numbers)
  const [spare, ...moreSpare] = numbers.filter((number) => !fits(number))
  const spareLine = header.find(({ numbers }) => numbers.includes(spare))
  const isSized = numbers.includes(size) || header.some(({ sizes }) => sizes.length > 0)
  const isAlone = numbers.length === 1 && !isSized
  const mayBeStars = kind === 'queens' && spare >= 1 && spare <= 3 && spare !== ordinal
  const areStars = isAlone ? mayBeStars && hasRoomFor(spare, size) : kind === 'queens' && isSized
  if (spareLine && !isAlone && (!areStars || moreSpare.length > 0)) return disagrees(spareLine)
  if (spareLine && areStars) spareLine.stars = spare
  if (spareLine && areStars && spare > 1 && (isAlone || numbers.indexOf(spare) < numbers.indexOf(size))) {
    warnings.push({ text: `${spare} is taken to be the number of stars`, line: spareLine.line })
  }

  // A title's stars may be a rating, which shows when the board has no room for them.
  const starred = all.filter(
    ({ stars, hasWords }) =>
      kind === 'queens' && stars !== undefined && (!hasWords || hasRoomFor(stars, size)),
  )
  const [stars = 1, otherStars] = distinct(starred.map(({ stars }) => stars))
  const { line = 1 } = starred.at(-1) ?? {}
  if (otherStars) return { error: `the board is said to have ${stars} and ${otherStars} stars`, line }

  const titles = heading.filter((_, i) => above[i].hasWords || (above[i] === spareLine && !areStars))
  if (titles.length > LONGEST_HEADING) warnings.push(unreadWarning(titles.slice(1)))
  const title = !isListed && (titles.length > 0 ? headingOf(titles[0]) : titleInComments(comments))
  const details = { ...(kind === 'sudoku' && sdkDetails(comments)), ...(title && { title }) }
  return withWarnings(entryOf({ ...puzzle, ...(stars !== 1 && { stars }), ...details }, line), warnings)
}

export function unreadWarning(rows: Row[]): Line {
  const more = rows.length > 1 ? ` and ${rows.length - 1} more` : ''
  return { text: `no board is on this line${more}: ${quoted(headingOf(rows[0]))}`, line: rows[0].line }
}
