import { plural } from '@shared/base/words'
import { renumbered } from '@shared/board/regions'
import { MAX_QUEENS_SIZE, type Queens } from '@shared/kinds/queens/schema'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { quoted, type Warn } from '../format'
import { classicSudoku } from '../plain/alphabets'
import { sizeWithin, Unreadable } from './code'

/** Codes with a character for each cell: a 9×9 Sudoku's digits, or a Star Battle's regions. */

export function sudokuOf(cells: string): Sudoku {
  if (cells.length !== 81) {
    throw new Unreadable(`this Sudoku has ${plural(cells.length, 'cell')}, and needs 81`)
  }
  const givens = [...cells].map((cell) => Number(cell) || 0)
  return classicSudoku(9, givens)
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

/** The size, the stars and a letter for each cell. Notes on the puzzle may follow another dot. */
export const SBN_LINE = /^(\d+)x(\d+)\.([a-z]{16,})(?:\.\S*)?$/i

export function readSbn(line: string): Queens {
  const [, rows, stars, letters = ''] = SBN_LINE.exec(line) ?? []
  const size = sizeWithin(Number(rows), 'Star Battle', { min: 4, max: MAX_QUEENS_SIZE })
  if (letters.length !== size * size) {
    const board = `a ${size}×${size} board has ${size * size}`
    throw new Unreadable(`this has ${plural(letters.length, 'cell')}, and ${board}`)
  }
  return { kind: 'queens', size, stars: Number(stars), regions: renumbered([...letters]) }
}
