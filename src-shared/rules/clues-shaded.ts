import { countOf } from '@shared/board/primitives'
import type { RuleType } from './rule'
import { IS_SHADED } from './shading'

export const cluesShaded: RuleType<{ type: 'clues-shaded' }> = {
  type: 'clues-shaded',
  fill: 'shading',
  reads: () => ['clues'],

  conditions: (_, board) =>
    board.cellClues().map(({ cell }) => ({
      primitive: countOf([cell], IS_SHADED, 1),
      reason: () => `there is a clue in ${board.spot(cell)}`,
      fault: () => `The cell ${board.spot(cell)} has a clue, and must be ${board.words.isShaded}`,
    })),

  shaded: (board) => board.cellClues().map(({ cell }) => cell),
  clueAt: (_, __, values, cell) => (values[cell] ? undefined : null),

  also: () => 'number',
  illustration: () => ({ clues: { 0: 1 }, right: '10 00', wrong: '01 00' }),

  sentences: (_, { isShaded }) => [`Every cell with a clue is ${isShaded}.`],
}
