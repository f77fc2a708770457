import type { RuleType } from './rule'
import { counting, countingStep, shadedAmong } from './shading'

export const neighbourClues: RuleType<{ type: 'neighbour-clues' }> = {
  type: 'neighbour-clues',
  fill: 'shading',
  reads: () => ['clues'],

  conditions: (_, board) =>
    board.cellClues().map(({ cell, value }) => {
      const name = () => `the ring round ${board.spot(cell)}`
      return counting(board.outline.beside[cell], name, value, value)
    }),

  clueAt: (_, { outline }, values, cell) => shadedAmong(values, outline.beside[cell]),

  also: () => 'neighbours minesweeper adjacent',
  illustration: () => ({ clues: { 4: 2 }, right: '010 100 000', wrong: '010 000 001' }),

  sentences: (_, { shaded }) => [`A clue counts the ${shaded}s that share a side with it.`],
  steps: () => [countingStep('Neighbour clue', 0.2, 'The ring round a clue')],
}
