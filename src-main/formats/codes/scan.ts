import type { Warn } from '../format'
import { OTHER_LINKS } from '../other-programs'
import { Unreadable, type Decode } from './code'
import { BARE_ID, FPUZZLES_LINK, HOLDS_DATA, readFpuzzlesLink } from './fpuzzles'
import { ISS_LINK, readIssLink } from './iss'
import { PUZZLINK, readPuzzlink } from './puzzlink'
import {
  DIGITS_LINK,
  HODOKU_LINE,
  readDigitsLink,
  readHodoku,
  readSbn,
  SBN_LINE,
} from './spelt-out'
import { readSudokuMaker } from './sudoku-maker'
import { readGameId, readTathamLink, TATHAM_LINK } from './tatham'

/** A line's codes, ready to decode, and the words left round them. */
export interface Scan {
  codes: Decode[]
  words: string
}

export const refusing =
  (error: string): Decode =>
  () => {
    throw new Unreadable(error)
  }

/** `ending` is what was taken for punctuation. */
const SITES: {
  mark: RegExp
  read(link: string, warn: Warn, ending: string): ReturnType<Decode>
}[] = [
  { mark: FPUZZLES_LINK, read: readFpuzzlesLink },
  { mark: /sudokumaker\.app\b/i, read: readSudokuMaker },
  { mark: ISS_LINK, read: readIssLink },
  { mark: TATHAM_LINK, read: readTathamLink },
  { mark: PUZZLINK, read: readPuzzlink },
]

const WHOLE_LINES = [
  { mark: HODOKU_LINE, read: readHodoku },
  { mark: SBN_LINE, read: readSbn },
]

/** Mail and chat programs turn a `+` in f-puzzles' data into a space. */
const SPACED_DATA =
  /(?:load=|puzzle=|fpuz|(?:scl|ctc)N)[\w+/%-]+(?: {1,3}(?!https?:)[a-z\d+/%]+(?![\w:.#]))*/.source
const LINK = `(?:(?:https?|sudokupad)://|\\b(?=${BARE_ID.source})|(?<![\\w.-])[\\w.-]{1,60}\\.[a-z]{2,4}/)(?:${SPACED_DATA}|[^\\s"'<>()[\\]|;\`])*`

/** A spreadsheet may have split the ID at its commas, and a typist may have put spaces there. */
const NEXT_PART =
  / ?,+(?=\w*[_\d]|[a-z]+,)\w+|"?(?:, |[;\t] ?|",")"?(?=[a-z]*[_\d]|[a-z]+[;\t])(?!\d+\b)\w+(?![\w:.])/
    .source
/** Only a jigsaw can end in a part of letters alone. After any other ID, those are a title. */
const JIGSAW = /[\dx]{1,5}j\w{0,9}:\w+,[a-z]+\b/.source
const ID = `(?<![\\w:/.#-])(?:${JIGSAW}|\\d\\w{0,15}[:#]\\w+)(?:${NEXT_PART})*`

const CODE = new RegExp(`(${LINK})|${ID}`, 'gi')

/** Tells an ID from "12:30", "8x8:Hard" and the like in a title. */
function isId(text: string, standsAlone: boolean): boolean {
  const [, mark, description] = /([:#])(.*)/s.exec(text) ?? []
  if (mark === '#') return standsAlone
  if (/^(?:[\d,;\s]+(?:[ap]m)?|[a-y]{3,})$/i.test(description)) return false
  return standsAlone || description.length >= 8
}

/** Bullets, numbering, quotes, brackets and empty cells. */
const tidied = (text: string) =>
  text
    .replace(/[\s"<>|`*]+/g, ' ')
    .replace(/\[([^[\]]*)\]\( \)|\( \)/g, '$1')
    .replace(/^[ ,;:.'•–—-]*(?:\d+[.)] )?/, '')
    .replace(/(?<![ ,;:.'–—-])[ ,;:.'–—-]+$/, '')

export function scan(line: string): Scan {
  const codes: Scan['codes'] = []
  const bare = line.replace(/^[\s"',;]+/, '')
  const field = bare.replace(/(?<![\s"',;])[\s"',;]+$/, '')
  const whole = WHOLE_LINES.find(({ mark }) => mark.test(field))
  if (whole) return { codes: [(warn) => whole.read(field, warn)], words: '' }
  const rest = line.replace(CODE, (text: string, link?: string) => {
    if (link) {
      // A full stop may end the sentence, and commas the spreadsheet's row.
      const address = link.replace(/(?<![.,])[.,]+$/, '')
      const other = OTHER_LINKS.find(({ mark }) => mark.test(address))
      const site = SITES.find(({ mark }) => mark.test(address))
      if (other && !HOLDS_DATA.test(address)) codes.push(refusing(other.error))
      else if (site) codes.push((warn) => site.read(address, warn, link.slice(address.length)))
      else if (DIGITS_LINK.test(link)) codes.push(() => readDigitsLink(link))
      else return text
    } else {
      const standsAlone = bare.startsWith(text) && !/\w/.test(bare.slice(text.length))
      if (!isId(text, standsAlone)) return text
      codes.push(() => readGameId(text.replace(/[\s",;]+/g, ',')))
    }
    return ' '
  })
  return { codes, words: tidied(rest) }
}
