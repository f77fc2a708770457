import { constraintFeature } from '@shared/constraints/lists'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { HOUSE_RULES } from '@shared/puzzles/house-rules'
import { DECORATIONS } from '@shared/puzzles/puzzle'
import type { Warn } from '../format'
import { CannotCarry, oneToALine, writerOf } from '../writer'
import { Unreadable } from './code'
import { isTooLong, packed, unpackedJson } from './compression'
import { fromFpuzzles, toFpuzzles } from './fpuzzles-json'
import { CARRIED_TYPES } from './fpuzzles-writing'
import { sclFigures } from './link-figures'
import { expanded, sclAsFpuzzles } from './scl'

/** f-puzzles and SudokuPad links, which hold compressed JSON. */

/** Compressed data always starts with `N`, which encodes the opening brace. */
export const BARE_ID = /(?:fpuz(?:zles)?|scl|ctc|scf)N[\w+/%]{20}/

/** Other sites play the same data, so this is the mark on any host. */
export const HOLDS_DATA = /(?:[?&]load=|(?:^|[\s/=#])(?:fpuz(?:zles)?|scl|ctc|scf))N4[\w+/%]{20}/

/** Room for all that a link may unpack to. */
export const MAX_LINK_LENGTH = 400_000

export const FPUZZLES_LINK = new RegExp(
  `(?:f-puzzles\\.com|sudokupad\\.app|crackingthecryptic\\.com|^sudokupad:)/.|^${BARE_ID.source}|${HOLDS_DATA.source}`,
  'i',
)

const DATA =
  /(?:[?&]load=|(?:^|\.app\/|\.com\/|\/sudoku\/|\/puzzle\/|puzzleid=|[/=#](?=[a-z]{3,8}N4))(?:fpuz(?:zles)?|(scl|ctc|scf)(?=[^?&#]{20})))([^?&#]*)/i

export function readFpuzzlesLink(link: string, warn: Warn): Sudoku {
  const [, format, data] = DATA.exec(link) ?? []
  if (data === undefined) {
    throw new Unreadable(
      'this short link names a puzzle on a server, and Regent works offline; use the full link',
    )
  }
  if (format?.toLowerCase() === 'scf') {
    throw new Unreadable('this link is in SudokuPad’s “scf” format, which Regent does not read')
  }
  if (!format) return fromFpuzzles(unpackedJson(data), warn)
  const json = unpackedJson(data, expanded)
  return fromFpuzzles(sclAsFpuzzles(json), warn, sclFigures(Object(json)))
}

const linkWriter = (format: 'fpuzzles' | 'sudokupad', linkTo: (data: string) => string) =>
  writerOf(format, {
    kinds: {
      sudoku(puzzle, answer) {
        const text = JSON.stringify(toFpuzzles(puzzle, answer))
        const data = packed(text)
        const link = linkTo(data)
        const fits = link.length <= MAX_LINK_LENGTH && !isTooLong(text.length, data.slice(0, -3))
        if (fits) return link
        throw new CannotCarry('a title or notes of this length')
      },
    },
    carries: [
      'jigsaw regions',
      'boxes of an unusual shape',
      'unpainted cells',
      'killer cages',
      HOUSE_RULES,
      DECORATIONS,
      ...CARRIED_TYPES.map(constraintFeature),
    ],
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
