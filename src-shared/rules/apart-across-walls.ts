import { barring, barringStep } from './apart'
import type { RuleType } from './rule'

export const apartAcrossWalls: RuleType<{ type: 'apart-across-walls' }> = {
  type: 'apart-across-walls',
  fill: 'shading',
  reads: () => ['regions'],

  conditions: (_, board) =>
    board.outline.cells.map((cell) => {
      const across = board.outline.beside[cell].filter((next) => board.isWall(cell, next))
      return barring(cell, across, ({ words }) => words.shaded, 'touch across a wall')
    }),

  also: () => 'islands border',
  illustration: () => ({ regions: 'ABB ABB AAA', right: '011 000 100', wrong: '110 000 000' }),

  sentences: (_, { shaded }) => [`No two ${shaded}s touch across a wall.`],
  steps: () => [
    barringStep('Across a wall', 0.1, 'The cell across a wall from a shaded cell is empty.'),
  ],
}
