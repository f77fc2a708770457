import type { Puzzle } from '@shared/kinds'
import { solverOf } from '../kinds'

/** The text that the `asp` engine solves. It runs unchanged in a stock clingo. */
export const aspProgram = (puzzle: Puzzle): string => solverOf(puzzle).asp(puzzle).program
