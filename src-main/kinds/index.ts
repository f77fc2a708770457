import type { KindName, Puzzle } from '@shared/kinds'
import type { KindSolver } from './kind'
import { kenkenSolver } from './kenken/solver'
import { pipesSolver } from './pipes/solver'
import { queensSolver } from './queens/solver'
import { sudokuSolver } from './sudoku/solver'

const SOLVERS: Record<KindName, KindSolver<Puzzle>> = {
  queens: queensSolver,
  kenken: kenkenSolver,
  sudoku: sudokuSolver,
  pipes: pipesSolver,
}

export const solverOf = (puzzle: Puzzle): KindSolver<Puzzle> => SOLVERS[puzzle.kind]
