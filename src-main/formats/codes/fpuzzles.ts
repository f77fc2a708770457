import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { MAX_LINE_LENGTH } from '../plain/rows'
import { CannotCarry, oneToALine, writerOf } from '../writer'
import { percentDecoded, Unreadable } from './code'
import { isTooLong, packed, unpacked } from './compression'
import { fromFpuzzles, toFpuzzles } from './fpuzzles-json'

/** f-puzzles and SudokuPad links, which hold the same compressed JSON. */

export const FPUZZLES_LINK = /(?:f-puzzles\.com|sudokupad\.app|app\.crackingthecryptic\.com)\/./i

const DATA = /(?:[?&]load=|(?:\.app\/|\/sudoku\/|puzzleid=)fpuz(?:zles)?)([^?&#]*)/i
const OTHER_FORMAT = /(?:\.app\/|\/sudoku\/|puzzleid=)(scl|ctc|scf)[^?&#]{20}/i

export function readFpuzzlesLink(link: string): Sudoku {
  const [, data] = DATA.exec(link) ?? []
  if (data === undefined) {
    const [, other] = OTHER_FORMAT.exec(link) ?? []
    throw new Unreadable(
      other
        ? `this link is in SudokuPad’s “${other}” format, and Regent reads only “fpuzzles” links`
        : 'this short link names a puzzle on a server, and Regent works offline; use the full link',
    )
  }
  const text = unpacked(percentDecoded(data).replaceAll(' ', '+'))
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    throw new Unreadable('the data in this link is not valid JSON')
  }
  return fromFpuzzles(json)
}

const linkWriter = (format: 'fpuzzles' | 'sudokupad', linkTo: (data: string) => string) =>
  writerOf(format, {
    kinds: {
      sudoku(puzzle) {
        const text = JSON.stringify(toFpuzzles(puzzle))
        const data = packed(text)
        const link = linkTo(data)
        const fits = link.length <= MAX_LINE_LENGTH && !isTooLong(text.length, data.slice(0, -3))
        if (fits) return link
        throw new CannotCarry('a title or notes of this length')
      },
    },
    carries: ['jigsaw regions', 'boxes of an unusual shape', 'unpainted cells', 'killer cages'],
    join: oneToALine,
  })

export const fpuzzlesWriter = linkWriter(
  'fpuzzles',
  (data) => `https://www.f-puzzles.com/?load=${data}`,
)

export const sudokupadWriter = linkWriter(
  'sudokupad',
  (data) => `https://sudokupad.app/fpuzzles${encodeURIComponent(data)}`,
)
