import { capitalized, spelled } from '@shared/base/words'
import { countOf } from '@shared/board/primitives'
import type { Cells, Values } from '@shared/board/values'
import { SHADED, UNSHADED } from '@shared/families/shading/board'
import type { Board } from './board'
import { oneOf, type Condition, type DirectStep } from './rule'
import { amountOf, counted } from './words'

/** What the rules about shading share. */

export const IS_SHADED = 1 << SHADED
export const IS_UNSHADED = 1 << UNSHADED
export const IS_OPEN = IS_SHADED | IS_UNSHADED

export const MASKS = { shaded: IS_SHADED, unshaded: IS_UNSHADED }

export type Hue = keyof typeof MASKS

export const HUES = ['shaded', 'unshaded'] as const

export const hueField = oneOf(HUES)

export const shadedAmong = (values: Values, cells: Cells): number =>
  cells.reduce((count, cell) => count + values[cell], 0)

/** That some cells, such as a region, have so many shaded. */
export function counting(
  cells: Cells,
  nameOn: (board: Board) => string,
  min: number,
  max?: number,
): Condition {
  const amountOn = ({ words }: Board) => amountOf(min, max, words.shaded)
  return {
    primitive: countOf(cells, IS_SHADED, min, max ?? cells.length),
    reason: (board) => `${nameOn(board)} must have ${amountOn(board)}`,
    fault: (board, guilty) =>
      max !== undefined && guilty.length > max
        ? `${capitalized(nameOn(board))} has ${counted(guilty.length, board.words.shaded)}, and should have ${max ? `only ${spelled(max)}` : 'none'}`
        : `${capitalized(nameOn(board))} needs ${amountOn(board)}`,
  }
}

/** The step of a rule whose conditions are `counting`. */
export const countingStep = (technique: string, effort: number, subject: string): DirectStep => ({
  technique,
  effort,
  text: `${subject} that has all its shaded cells is empty elsewhere. One with just enough room for them is filled.`,
  argument({ board, condition, removed: [[, lost]] }) {
    const { primitive, reason } = condition
    if (primitive.type === 'count' && primitive.max === 0) return reason(board)
    return `${reason(board)}, and ${lost === IS_SHADED ? 'can take no more' : 'has no room to spare'}`
  },
})
