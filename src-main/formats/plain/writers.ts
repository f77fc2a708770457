import { range } from '@shared/base/lists'
import { PALETTE } from '@shared/board/palette'
import { renumbered } from '@shared/board/regions'
import { digitsText } from '@shared/families/digits/board'
import type { Queens } from '@shared/kinds/queens/schema'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { CannotCarry, oneToALine, writerOf } from '../writer'
import { ONE_TO_G } from './alphabets'
import { BLANK } from './rows'

const chunks = (text: string, length: number) =>
  range(text.length / length).map((i) => text.slice(i * length, (i + 1) * length))

const sudokuLine = ({ givens }: Sudoku, blank = BLANK) =>
  givens.map((digit) => ONE_TO_G[digit - 1] ?? blank).join('')

/** The 81 characters of the formats that know no other size. */
export function nineByNine(puzzle: Sudoku, blank = BLANK): string {
  if (puzzle.size !== 9) throw new CannotCarry('any size but 9×9')
  return sudokuLine(puzzle, blank)
}

/** Letters, since numbers could be taken for a Sudoku. */
function queensGrid({ size, regions }: Queens): string {
  const letters = renumbered(regions).map((region) => PALETTE.at(region ?? 0)?.letter)
  if (letters.includes(undefined)) throw new CannotCarry(`more than ${PALETTE.length} regions`)
  return chunks(letters.join(''), size).join('\n')
}

function barred(puzzle: Sudoku): string {
  const bands = chunks(nineByNine(puzzle), 27).map((band) =>
    chunks(band, 9)
      .map((row) => chunks(row, 3).join('|'))
      .join('\n'),
  )
  return bands.join(`\n${'-'.repeat(11)}\n`)
}

export const lineWriter = writerOf('line', {
  kinds: { queens: ({ regions }) => regions.join(','), sudoku: (puzzle) => sudokuLine(puzzle) },
  join: oneToALine,
})

export const gridWriter = writerOf('grid', {
  kinds: { queens: queensGrid, sudoku: ({ size, givens }) => digitsText(size, givens) },
  join: (texts) => texts.join('\n\n'),
})

export const sdkWriter = writerOf('sdk', {
  kinds: { sudoku: (puzzle) => chunks(nineByNine(puzzle), 9).join('\n') },
})

export const sdmWriter = writerOf('sdm', {
  kinds: { sudoku: (puzzle) => nineByNine(puzzle, '0') },
  join: oneToALine,
})

export const ssWriter = writerOf('ss', { kinds: { sudoku: barred } })
