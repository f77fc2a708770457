import { spelled } from '@shared/base/words'
import { LARGEST_PIECE } from '@shared/board/shapes'
import { unlike } from './counts-differ'
import type { RuleType } from './rule'

export const shapesDiffer: RuleType<{ type: 'shapes-differ' }> = {
  type: 'shapes-differ',
  fill: 'shading',
  fault(_, rules) {
    const isSmall = rules.some(
      ({ type, per, max }) => type === 'count' && per === 'region' && Number(max) <= LARGEST_PIECE,
    )
    if (!rules.some(({ type }) => type === 'connected-in-region'))
      return 'needs the rule "connected-in-region"'
    return !isSmall && `needs a "count" per region whose "max" is up to ${LARGEST_PIECE}`
  },
  reads: () => ['regions'],

  conditions: (_, board) =>
    board.borders().map((border) => ({
      primitive: unlike(board, border, 'shape'),
      reason: () => `the shapes in ${board.nameOf(...border.regions)} differ if they touch`,
      fault: () => `The shapes in ${board.nameOf(...border.regions)} are alike, and touch`,
    })),

  also: () => 'tetromino congruent',
  needs: `Shapes can be compared only while a region’s cells are joined within it, and ${spelled(LARGEST_PIECE)} at most.`,
  illustration: () => ({
    regions: 'AABB AABB AABB',
    right: '0111 0110 0100',
    wrong: '0110 0110 0110',
  }),

  sentences: () => ['Two regions’ shapes that share a side differ, even when turned or flipped.'],
  steps: () => [
    {
      technique: 'No twins',
      effort: 0.6,
      text: 'Leave out each shape that would touch a finished twin, and see what the rest agree on.',
    },
  ],
}
