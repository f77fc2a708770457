import { range } from '@shared/base/lists'
import { countOf } from '@shared/board/primitives'
import type { RuleType } from './rule'
import { IS_UNSHADED } from './shading'

export const oneWall: RuleType<{ type: 'one-wall' }> = {
  type: 'one-wall',
  fill: 'shading',
  reads: () => ['regions'],

  conditions: (_, board) =>
    board.outline.runs().flatMap((run) => {
      const walls = range(run.length - 1).filter((i) => board.isWall(run[i], run[i + 1]))
      return walls.slice(1).map((second, i) => {
        const cells = run.slice(walls[i], second + 2)
        const span = () => `from ${board.spot(cells[0])} to ${board.spot(run[second + 1])}`
        const { unshaded } = board.words
        return {
          primitive: countOf(cells, IS_UNSHADED, 0, cells.length - 1),
          reason: () => `a run of ${unshaded}s ${span()} would cross two walls`,
          fault: () => `The ${unshaded}s ${span()} cross two walls`,
        }
      })
    }),

  also: () => 'rooms border',
  illustration: () => ({ regions: 'ABC ABC ABC', right: '100 010 001', wrong: '100 000 001' }),

  sentences: (_, { unshaded }) => [`A straight run of ${unshaded}s crosses at most one wall.`],
  steps: () => [
    {
      technique: 'Two walls',
      effort: 0.5,
      text: 'A line across two walls needs a shaded cell, and has one place left for it.',
    },
  ],
}
