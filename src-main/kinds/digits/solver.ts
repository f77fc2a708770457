import type { DigitBoard } from '@shared/kinds/digits/board'
import type { KindSolver } from '../kind'
import { digitModel } from './model'
import { digitPatience, searchDigits } from './search'

/** The solving that KenKen and Sudoku share. */
export const digitSolver = <P>(
  boardOf: (puzzle: P) => DigitBoard,
): Pick<KindSolver<P>, 'search' | 'patience' | 'model' | 'refuter'> => ({
  search: (puzzle, budget, visit) => searchDigits(boardOf(puzzle), budget, visit),
  patience: (puzzle) => digitPatience(boardOf(puzzle)),
  model: (puzzle) => digitModel(boardOf(puzzle)),
})
