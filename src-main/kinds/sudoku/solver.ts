import { sudokuBoard } from '@shared/kinds/sudoku/rules'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { digitSolver } from '../digits/solver'
import type { KindSolver } from '../kind'

export const sudokuSolver: KindSolver<Sudoku> = {
  ...digitSolver(sudokuBoard),
}
