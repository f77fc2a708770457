import { hasBit, hasOneBit, lowestBit } from '@shared/base/bits'
import type { Cells } from '@shared/board/values'
import type { RuledBoard } from '@shared/regions/ruled-board'
import { impasse, type Deduction } from '@main/solving/reasoning'
import { housesOn, type House } from './digit-patterns'
import type { Look, Pattern, Progress } from './step-rule'

/** The steps that write a digit in. One candidate is not a digit until one of these has. */

function placing(cells: Cells, cell: number, digit: number, text: () => string): Deduction {
  return { cells, placed: [[cell, digit]], text, figure: () => ({ areas: [{ cells, group: 0 }] }) }
}

const hiddenSingle = (board: RuledBoard, { cells, digits, name }: House): Look => ({
  cells,
  deduction({ candidates, isWritten }: Progress) {
    let [once, spoken] = [0, 0]
    for (const cell of cells) {
      spoken |= isWritten[cell] ? candidates[cell] : once & candidates[cell]
      once |= candidates[cell]
    }
    if (digits & ~once) return impasse(cells, candidates, lowestBit(digits & ~once), name)
    if (once === spoken) return null
    const digit = lowestBit(once & ~spoken)
    const cell = cells.find((each) => hasBit(candidates[each], digit)) ?? cells[0]
    const spot = board.spot(cell)
    const text = () =>
      cells.length === 1
        ? `A region of one cell holds 1, so ${spot} is 1.`
        : `The only place for ${digit} in ${name().replace(`the region at ${spot}`, 'its region')} is ${spot}.`
    return { ...placing(cells, cell, digit, text), about: 1 << digit }
  },
})

const nakedSingle = (board: RuledBoard, cell: number): Look => ({
  cells: [cell],
  deduction({ candidates, isWritten }: Progress) {
    if (isWritten[cell] || !hasOneBit(candidates[cell])) return null
    const digit = lowestBit(candidates[cell])
    return placing([cell], cell, digit, () => `Only ${digit} is left for ${board.spot(cell)}.`)
  },
})

export const SINGLES: Pattern<Look>[] = [
  {
    technique: 'Hidden single',
    difficulty: 'easy',
    effort: 0.1,
    text: 'A digit has one place left in a region, row or column that needs it.',
    rules: (board) => housesOn(board).map((house) => hiddenSingle(board, house)),
  },
  {
    technique: 'Naked single',
    difficulty: 'easy',
    effort: 0.5,
    text: 'A cell has one digit left.',
    rules: (board) => board.outline.cells.map((cell) => nakedSingle(board, cell)),
  },
]
