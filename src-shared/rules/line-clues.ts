import type { Cells, Values } from '@shared/board/values'
import { totalling } from './region-clues'
import type { RuleType } from './rule'
import { counting, countingStep } from './shading'

type LineClues = RuleType<{ type: 'line-clues' }>

/** A shaded cell counts as 1, so either sort of clue is a sum. */
const common = {
  type: 'line-clues',
  reads: () => ['line clues'],
  lineClue: (values: Values, cells: Cells) => cells.reduce((sum, cell) => sum + values[cell], 0),
} satisfies Partial<LineClues>

export const shadingLineClues: LineClues = {
  ...common,
  fill: 'shading',
  conditions: (_, board) =>
    board.lineClues().map(({ name, cells, value, margin }) => ({
      ...counting(cells, () => name, value, value),
      margin,
    })),
  also: () => 'margin outside',
  illustration: () => ({ rowClues: { 0: 2 }, right: '11 01', wrong: '10 01' }),

  sentences: (_, { shaded }) => [
    `A clue beside a row or above a column tells how many ${shaded}s it has.`,
  ],
  steps: () => [countingStep('Line clue', 0.25, 'A row or column with a clue')],
}

export const numberLineClues: LineClues = {
  ...common,
  fill: 'numbers',
  conditions: (_, board) =>
    board.lineClues().map(({ name, cells, value, margin }) => ({
      ...totalling(cells, () => name, value),
      margin,
    })),
  also: () => 'margin outside total',
  illustration: () => ({ rowClues: { 0: 5 }, right: '23 12', wrong: '24 12' }),

  sentences: () => ['A clue beside a row or above a column is the sum of its numbers.'],
  steps: () => [
    {
      technique: 'Line sum',
      effort: 0.8,
      text: 'A cell loses each digit with which its row or column could not make its sum.',
    },
  ],
}
