import { offsetTable } from '@shared/base/grid'
import { allDifferent } from '@shared/board/primitives'
import { gridUnder, type ConstraintRules } from './constraint'
import { pairsIn } from './neighbours'
import { globalRules } from './shapes'

function anti<const Piece extends string>(
  piece: Piece,
  moves: [down: number, across: number][],
): ConstraintRules<{ type: `anti-${Piece}` }> {
  const table = offsetTable(moves)
  return {
    ...globalRules(`anti-${piece}`, `Anti-${piece}`, `the anti-${piece} rule`),
    instruction: () => `Cells that are a chess ${piece}’s move apart hold different numbers.`,
    primitives: (_, board) => pairsIn(table(gridUnder(board))).map(allDifferent),
    reason: () => `digits a ${piece}’s move apart differ`,
  }
}

/** Only the moves down the board, and none that a row or column covers already. */
export const chessRules = [
  anti('knight', [
    [1, -2],
    [1, 2],
    [2, -1],
    [2, 1],
  ]),
  anti('king', [
    [1, -1],
    [1, 1],
  ]),
]
