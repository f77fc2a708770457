import { bitsOf } from '@shared/bits'
import { cellName, square } from '@shared/grid'
import type { Clue } from '@shared/kinds/digits/board'
import { clueCell, OPERATOR_SIGNS } from '@shared/kinds/digits/cages'
import { ascending, distinct } from '@shared/lists'
import { listed, plural } from '@shared/words'
import type { LiveCage } from './cage-options'
import type { DigitState } from './state'

const MOST_NAMED = 3

export const cellLabel = ({ size }: DigitState, cell: number): string =>
  cellName(square(size), cell)

export const anyOf = (digits: number): string => listed(bitsOf(digits), 'or')

/** Such as "the 12× cage at row 1, column 2". */
export function cageLabel(state: DigitState, clue: Clue): string {
  const sign = clue.distinct || clue.cells.length === 1 ? '' : OPERATOR_SIGNS[clue.op]
  return `the ${clue.target}${sign} cage at ${cellLabel(state, clueCell(clue))}`
}

/** Such as "{1, 6} or {2, 3}", if the combinations are few enough to name. */
export function combinationsLabel({ options }: LiveCage): string | undefined {
  const sets = distinct(options.ways().map((way) => `{${ascending(way).join(', ')}}`))
  if (sets.length > 0 && sets.length <= MOST_NAMED) return listed(sets, 'or')
}

/** Such as "row 1, column 2 cannot be 3 or 4". */
export function lossLabel(state: DigitState, losses: [cell: number, digits: number][]): string {
  const [[cell, digits], ...others] = losses
  const more = `, and ${plural(others.length, 'other cell loses', 'other cells lose')} digits too`
  return `${cellLabel(state, cell)} cannot be ${anyOf(digits)}${others.length > 0 ? more : ''}`
}
