import { countOf } from '@shared/board/primitives'
import type { Consequence, RuleType } from './rule'
import { IS_SHADED } from './shading'

const ownerOf = ({ condition: { primitive } }: Consequence) =>
  primitive.type === 'count' ? (primitive.when?.cell ?? 0) : 0

const isOwn = (each: Consequence) => each.removed[0][0] === ownerOf(each)

const subjectOf = (each: Consequence) =>
  `the ${each.board.words.shaded} in ${each.board.spot(ownerOf(each))}`

export const dominoes: RuleType<{ type: 'dominoes' }> = {
  type: 'dominoes',
  fill: 'shading',
  reads: () => [],

  conditions: (_, { outline }) =>
    outline.cells.map((cell) => ({
      primitive: {
        ...countOf(outline.beside[cell], IS_SHADED, 1),
        when: { cell, values: IS_SHADED },
      },
      reason: (board) => `a ${board.words.shaded} in ${board.spot(cell)} has exactly one partner`,
      fault: (board, { length }) =>
        `The ${board.words.shaded} in ${board.spot(cell)} ${length > 1 ? 'touches more than one other' : 'has no partner'}`,
    })),

  also: () => 'domino pairs',
  illustration: () => ({ right: '110 000 011', wrong: '110 010 000' }),

  sentences: (_, { shaded }) => [
    `Each ${shaded} shares a side with exactly one other, which may be in another region.`,
  ],

  steps: () => [
    {
      technique: 'Finished domino',
      effort: 0.1,
      text: 'Every cell beside a whole domino is empty.',
      explains: (each) => !isOwn(each) && each.removed[0][1] === IS_SHADED,
      argument: (each) => `${subjectOf(each)} has its partner`,
    },
    {
      technique: 'Only partner',
      effort: 0.4,
      text: 'A shaded cell has one neighbour left to pair with.',
      explains: (each) => !isOwn(each) && each.removed[0][1] !== IS_SHADED,
      argument: (each) => `${subjectOf(each)} has only one neighbour left to pair with`,
    },
    {
      technique: 'No domino fits',
      effort: 0.7,
      text: 'A cell is empty if it could have no partner, or lies beside two shaded cells.',
      explains: isOwn,
      argument: (each) =>
        `a ${each.board.words.shaded} in ${each.board.spot(ownerOf(each))} could not have exactly one partner`,
    },
  ],
}
