import { plural } from '@shared/base/words'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { quoted, type Warn } from '../format'
import { classicSudoku } from '../plain/alphabets'
import { Unreadable } from './code'

/** Codes that spell out a 9×9 Sudoku, with a digit or a dot for each cell. */

export function sudokuOf(cells: string): Sudoku {
  if (cells.length !== 81) {
    throw new Unreadable(`this Sudoku has ${plural(cells.length, 'cell')}, and needs 81`)
  }
  return classicSudoku(
    9,
    [...cells].map((cell) => Number(cell) || 0),
  )
}

/** A line of a HoDoKu library: a technique, its digits, the cells, and fields about one step. */
export const HODOKU_LINE = /^:\d{4}(?:-\w+)*:\w*:([\d.+]+)(?::.*)?$/

export function readHodoku(line: string, warn: Warn): Sudoku {
  const [, cells = ''] = HODOKU_LINE.exec(line) ?? []
  if (cells.includes('+')) warn('the digits that a player entered are left out')
  return sudokuOf(cells.replace(/\+\d/g, '.'))
}

/** One more dot may be the full stop of a sentence. */
export const DIGITS_LINK = /[/=?#]([\d.]{81})\.?(?![\w.])/

const VARIANT =
  /jigsaw|killer|ken[kd]|sudoku[-_]?x(?![a-z])|x[-_]?sudoku|windoku|hyper|diagonal|str8ts|variant/i

export function readDigitsLink(link: string): Sudoku {
  const [variant] = VARIANT.exec(link) ?? []
  if (!variant) return sudokuOf(DIGITS_LINK.exec(link)?.[1] ?? '')
  throw new Unreadable(`this link says ${quoted(variant)}, and its digits do not give those rules`)
}
