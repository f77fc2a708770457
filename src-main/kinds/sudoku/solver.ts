import { sudokuBoard } from '@shared/kinds/sudoku/rules'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { digitSolver } from '../digits/solver'
import type { KindSolver } from '../kind'
import { sudokuAsp } from './asp'

export const sudokuSolver: KindSolver<Sudoku> = {
  ...digitSolver(sudokuBoard),
  asp: sudokuAsp,
}
