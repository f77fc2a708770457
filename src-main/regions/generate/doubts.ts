import type { Cells, Values } from '@shared/board/values'
import type { Difficulty } from '@shared/puzzles/logic'
import { valuesOf, type RegionPuzzle } from '@shared/regions/puzzle'
import { RuledBoard } from '@shared/regions/ruled-board'
import { solutionsOf } from '@main/engines/solutions'
import type { Budget } from '@main/solving/budget'
import { Closure } from '../logic/closure'
import { encode } from '../search/encoding'

const RIVALS = 8
const SEARCH_WORK = 30_000

/**
 * The cells of a solvable puzzle that the quick techniques of a level leave open. For insane, those
 * in which a few other solutions differ. With none, the answer is the only one.
 */
export function doubtsIn(
  puzzle: RegionPuzzle,
  answer: Values,
  level: Difficulty,
  budget: Budget,
): Cells {
  const board = new RuledBoard(puzzle)
  const { cells } = board.outline
  if (level !== 'insane') return new Closure(board, level, true).open(budget) ?? cells
  const found = budget.attempt({ work: SEARCH_WORK }, (share) =>
    solutionsOf(encode(puzzle), RIVALS, share).map((each) => valuesOf(puzzle, each)),
  )
  if (!found) return cells
  const differing = cells.filter((cell) => found.some((values) => values[cell] !== answer[cell]))
  // The first few that a search lists are much alike, and would hide how many more there are.
  return found.length < RIVALS ? differing : doubtsIn(puzzle, answer, 'medium', budget)
}
