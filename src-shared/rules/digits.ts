import { capitalized } from '@shared/base/words'
import type { Cells } from '@shared/board/values'
import { allDigits } from '@shared/families/digits/board'
import type { Board } from './board'
import type { Condition } from './rule'

/** That no digit repeats in some cells. If they are as many as the digits, each is there. */
export function noRepeats(
  cells: Cells,
  nameOn: (board: Board) => string,
  digits: number,
): Condition {
  const isHouse = cells.length === digits
  return {
    primitive: { type: 'allDifferent', cells, values: isHouse ? allDigits(digits) : undefined },
    name: nameOn,
    reason: (board) =>
      isHouse && digits > 1
        ? `${nameOn(board)} holds 1 to ${digits} once each`
        : `no digit repeats in ${nameOn(board)}`,
    fault: (board) => `${capitalized(nameOn(board))} repeats a digit`,
  }
}
