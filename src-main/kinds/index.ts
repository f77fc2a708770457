import type { KindName, Puzzle } from '@shared/kinds'
import type { KindSolver } from './kind'
import { queensSolver } from './queens/solver'

const SOLVERS: Record<KindName, KindSolver<Puzzle>> = {
  queens: queensSolver,
}

export const solverOf = (puzzle: Puzzle): KindSolver<Puzzle> => SOLVERS[puzzle.kind]
