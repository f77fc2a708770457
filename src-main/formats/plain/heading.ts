import { distinct } from '@shared/base/lists'
import type { Queens } from '@shared/kinds/queens/schema'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { entryOf, quoted, withWarnings, type Entry, type Fault, type Line } from '../format'
import { namesVariant, readAsClassic } from '../variant-title'
import { headingOf, titleInComments, type Row } from './rows'
import { hasRoomFor, noRoomFor, sizeLineOf, type SizeLine } from './size-line'

/** What the lines round a board say of it: its size, its stars, its title and its author. */
interface Surroundings {
  heading: Row[]
  comments: Line[]
  /** Other lines that may state the stars: the board's other columns, and the end of the text. */
  others: Line[]
  /** True when the heading is that of a list, and so no title. */
  isListed: boolean
  /** The title of the board above, in case the boards are numbered. */
  previousTitle?: string
}

/** A heading of more lines than this is something else as well. */
const LONGEST_HEADING = 4

export function unreadWarning(rows: Row[]): Line {
  const more = rows.length > 1 ? ` or ${rows.length - 1} more` : ''
  const text = `no board is on this line${more}: ${quoted(headingOf(rows[0]))}`
  return { text, line: rows[0].line }
}

/** SudoCue's header lines: `#`, a capital and the text. A comment may start like one. */
function sdkDetails(comments: Line[]) {
  const coded = comments
    .map(({ text }) => text.trim())
    .filter((text) => /^#[A-Z](?!\w+:)/.test(text))
  const isSdk = coded.some((text) => /^#.\P{Ll}/u.test(text))
  const field = (code: string) =>
    isSdk &&
    coded
      .filter((text) => text[1] === code)
      .map((text) => text.slice(2).trim())
      .join('\n')
  const [author, notes] = [field('A'), field('D')]
  return { ...(author && { author }), ...(notes && { notes }) }
}

const starsGuess = (stars: number, line: number) => ({
  text: `${stars} is taken to be the number of stars`,
  line,
})

/** `3/4` may be a date and `★★★` a rating, which shows when they cannot be about the board. */
function asTitleIfUnfit(sizeLine: SizeLine, size: number): SizeLine {
  const { text, numbers, stars } = sizeLine
  const isFraction = /^\d+\/\d+$/.test(text) && !numbers.includes(size)
  const isRating = stars && !hasRoomFor(stars, size) && !/[:=]/.test(text)
  return isFraction || isRating ? { ...sizeLine, hasWords: true } : sizeLine
}

interface Header {
  stars?: number
  /** Where the stars are stated. */
  line?: number
  /** A line with only a number that is neither the size nor the stars, and so a title. */
  numbering?: SizeLine
  warning?: Line
}

/** Accounts for every size and bare number in the lines that have no other words. */
function headerOf(
  { kind, size }: Queens | Sudoku,
  lines: SizeLine[],
  previousTitle?: string,
): Header | Fault {
  const misfit = ({ text, line }: Line) => ({
    error: `the header ${quoted(text)} does not fit the ${size}×${size} board below it`,
    line,
  })
  // A Sudoku's header may give the sides of its boxes.
  const fits = (number: number) => (kind === 'sudoku' ? size % number === 0 : number === size)
  const missized = lines.find(({ sizes }) => !sizes.every(fits))
  if (missized) return misfit(missized)

  const numbers = lines.flatMap(({ sizes, numbers }) => [...sizes, ...numbers])
  const [spare, ...more] = numbers.filter((number) => !fits(number))
  const at = lines.find(({ numbers }) => numbers.includes(spare))
  if (!at) return {}
  const mayBeStars = kind === 'queens' && more.length === 0
  if (mayBeStars && numbers[0] === size) return { stars: spare }
  const isLikely = mayBeStars && spare >= 1 && spare <= 3 && hasRoomFor(spare, size)
  const guess = { stars: spare, warning: starsGuess(spare, at.line) }
  if (numbers.length > 1) return isLikely && numbers.includes(size) ? guess : misfit(at)
  if (!isLikely || spare === 1) return { numbering: at }
  if (previousTitle !== String(spare - 1)) return guess
  const text = `${spare} is taken to be the board’s number, and not its stars`
  return { numbering: at, warning: { text, line: at.line } }
}

/** A 2 or a 3 as a value, before what it counts, or in a column of its own. */
const POSSIBLE_STARS = /^(?:[^[({]*?[:=,;] ?)?([23])(?![\w.:/-])/

/** With no count stated: a likely one after the size, or a warning of what may be one. */
function unstatedStars(size: number, sizeLines: SizeLine[]): Header {
  const form = new RegExp(`(?<![\\w.-])${size}(?:[ ,x×]+${size})?[ ,x×]+([23])(?![\\w.:-])`)
  for (const { text, line } of sizeLines) {
    const stars = Number(form.exec(text)?.[1])
    if (hasRoomFor(stars, size)) return { stars, warning: starsGuess(stars, line) }
  }
  for (const { text, line } of sizeLines) {
    const stars = Number(POSSIBLE_STARS.exec(text)?.[1])
    if (!hasRoomFor(stars, size)) continue
    const advice = `if ${quoted(text)} gives the stars, write “stars: ${stars}”`
    return { warning: { text: `the board is read with one star; ${advice}`, line } }
  }
  const { stars, line = 1 } = sizeLines.find(({ stars }) => stars) ?? {}
  return stars ? { warning: { text: noRoomFor(stars), line } } : {}
}

/** The one star count that the lines agree on, or else the best guess. */
function starsOf(size: number, header: Header, lines: SizeLine[], end: number): Header | Fault {
  // A title's stars may be a rating, which shows when the board has no room for them.
  const stated = lines.filter(
    ({ stars, hasWords }) => stars !== undefined && (!hasWords || hasRoomFor(stars, size)),
  )
  const [stars, other] = distinct([header, ...stated].flatMap(({ stars }) => stars ?? []))
  const { line = end } = stated.at(-1) ?? {}
  if (other !== undefined)
    return { error: `the board is said to have ${stars} and ${other} stars`, line }
  const others = lines.filter((each) => each !== header.numbering)
  return stars === undefined ? unstatedStars(size, others) : { stars, line }
}

/** Its author and notes, and a title that names a variant as a house rule. */
function sudokuDetails({ heading, comments, others }: Surroundings) {
  const variant = [...heading, ...comments, ...others].find(({ text }) => namesVariant(text))
  if (!variant) return { details: sdkDetails(comments) }
  const houseRules = headingOf(variant).replace(/^(?:#[A-Z](?=\P{Ll})|[#%/]+)\s*/u, '')
  const warning = { text: readAsClassic(headingOf(variant)), line: variant.line }
  return { details: { ...sdkDetails(comments), houseRules }, warning }
}

/** The puzzle with what is said round it, or a fault if that does not agree with the board. */
export function described(puzzle: Queens | Sudoku, around: Surroundings): Entry {
  const { size, kind } = puzzle
  const { heading, comments, others, isListed, previousTitle } = around
  const above = heading.map((row) => asTitleIfUnfit(sizeLineOf(row), size))
  const wordless = above.filter(({ hasWords }) => !hasWords)
  const header = headerOf(puzzle, wordless, previousTitle)
  if ('error' in header) return header

  const end = heading.at(-1)?.line ?? 1
  const lines = kind === 'queens' ? [...above, ...[...comments, ...others].map(sizeLineOf)] : []
  const count = starsOf(size, header, lines, end)
  if ('error' in count) return count
  const { stars = 1, line = end } = count

  const titles = heading.filter((_, i) => above[i].hasWords || above[i] === header.numbering)
  const title = titles.length > 0 ? headingOf(titles[0]) : titleInComments(comments)
  const unread = titles.length > LONGEST_HEADING ? unreadWarning(titles.slice(1)) : undefined
  const sudoku = kind === 'sudoku' ? sudokuDetails(around) : undefined
  const whole = { ...puzzle, ...(stars !== 1 && { stars }), ...sudoku?.details }
  const warnings = [header.warning, count.warning, unread, sudoku?.warning]
  return withWarnings(entryOf(whole, line, isListed ? '' : title), warnings)
}
