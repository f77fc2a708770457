import { distinct, range } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import { bars } from '@shared/board/primitives'
import type { Cells } from '@shared/board/values'
import type { Board } from './board'
import { squareText } from './illustration'
import { allWays, type Offset } from './outline'
import { oneOf, type Condition, type DirectStep, type RuleType } from './rule'

const LONGEST_DIAGONAL = 64

/** On a 3×3 board, `near` is a cell that is such a move from the first, and `far` one that is not. */
const MOVES = {
  side: { offsets: [[0, 1]], verb: 'share a side', also: 'king touch adjacent', near: 1, far: 2 },
  corner: { offsets: [[1, 1]], verb: 'touch at a corner', also: 'king adjacent', near: 4, far: 2 },
  knight: {
    offsets: [
      [1, 2],
      [2, 1],
    ],
    verb: 'are a chess knight’s move apart',
    also: 'horse',
    near: 5,
    far: 8,
  },
  diagonal: {
    offsets: range(LONGEST_DIAGONAL, 1).map((k) => [k, k]),
    verb: 'share a diagonal',
    also: 'bishop',
    near: 8,
    far: 5,
  },
} satisfies Record<
  string,
  { offsets: Offset[]; verb: string; also: string; near: number; far: number }
>

interface Apart {
  type: 'apart'
  by: keyof typeof MOVES
}

const NONE: Cells = []

/** That no two cells of some sort, such as "shaded cells", stand in some relation. */
export const barring = (
  cell: number,
  others: Cells,
  noun: (board: Board) => string,
  verb: string,
): Condition => ({
  primitive: bars(cell, (value) => (value > 0 ? others : NONE)),
  reason: (board) => `no two ${noun(board)}s ${verb}`,
  fault: (board, cells) => capitalized(`the ${noun(board)}s in ${board.spots(cells)} ${verb}`),
})

export const barringStep = (technique: string, effort: number, text: string): DirectStep => ({
  technique,
  effort,
  text,
  argument: ({ board, condition: { primitive, reason } }) =>
    `there is a ${board.words.shaded} in ${board.spot(primitive.cells[0])}, and ${reason(board)}`,
})

const MOVE_NAMES = Object.keys(MOVES) as Apart['by'][]

/** A 1 in the first cell, and a value in one other. */
const pairText = (other: number, value = 1) =>
  squareText(3, (row, column) => (3 * row + column === other ? value : +(row + column === 0)))

function apartRule(noun: (board: Board) => string) {
  return {
    type: 'apart',
    fields: { by: oneOf(MOVE_NAMES) },
    forms: MOVE_NAMES.map((by) => ({ by })),
    also: ({ by }) => `anti apart ${MOVES[by].also}`,
    reads: () => [],
    conditions({ by }, { outline }) {
      const offsets = allWays(MOVES[by].offsets)
      return outline.cells.map((cell) =>
        barring(cell, outline.around(cell, offsets), noun, MOVES[by].verb),
      )
    },
  } satisfies Partial<RuleType<Apart>>
}

function sentenceOf(rules: Apart[], noun: string): string[] {
  const moves = distinct(rules.map(({ by }) => by))
  const isTouching = moves.includes('side') && moves.includes('corner')
  const rest = moves.filter((by) => !isTouching || (by !== 'side' && by !== 'corner'))
  return [
    ...(isTouching ? ['touch, not even at a corner'] : []),
    ...rest.map((by) => MOVES[by].verb),
  ].map((verb) => `No two ${noun}s ${verb}.`)
}

export const shadingApart: RuleType<Apart> = {
  ...apartRule(({ words }) => words.shaded),
  fill: 'shading',
  illustration: ({ by }) => ({ right: pairText(MOVES[by].far), wrong: pairText(MOVES[by].near) }),
  sentences: (rules, { shaded }) => sentenceOf(rules, shaded),
  steps: () => [
    barringStep('Keep apart', 0.1, 'The cells that are too close to a shaded cell are empty.'),
  ],
}

export const numbersApart: RuleType<Apart> = {
  ...apartRule(() => 'equal digit'),
  fill: 'numbers',
  illustration: ({ by }) => ({
    right: pairText(MOVES[by].near, 2),
    wrong: pairText(MOVES[by].near),
  }),
  sentences: (rules) => sentenceOf(rules, 'equal number'),
}
