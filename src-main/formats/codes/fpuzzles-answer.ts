import type { Solution } from '@shared/board/values'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { solutionsOf } from '@main/engines/solutions'
import { sudokuEncoding } from '@main/kinds/sudoku/encoding'
import { Budget } from '@main/solving/budget'

/** The solution that a link states, with which its site checks an answer. */

const SOLVING_WORK = 2_000_000

/** Up to two. Undefined for a puzzle that is slow to prove. */
export const quickSolutions = (puzzle: Sudoku): Solution[] | undefined =>
  new Budget().attempt({ work: SOLVING_WORK }, (share) =>
    solutionsOf(sudokuEncoding(puzzle), 2, share),
  )

/** Undefined unless it has a digit for every cell. */
export function statedSolution(size: number, stated: unknown): number[] | undefined {
  const text = String(stated).trim()
  const digits = text.split(text.includes(',') ? ',' : '').map(Number)
  const isDigit = (digit: number) => Number.isInteger(digit) && digit >= 1 && digit <= size
  return digits.length === size * size && digits.every(isDigit) ? digits : undefined
}

/** SudokuPad has one character for each cell, and so cannot check an answer with a 10 in it. */
const LARGEST_CHECKED = 9

/** The setter's answer, or else the only solution. A puzzle that is slow to prove goes without. */
export function solutionToState(puzzle: Sudoku, answer?: Solution): Solution | undefined {
  if (puzzle.size > LARGEST_CHECKED) return undefined
  const found = answer ? [answer] : quickSolutions(puzzle)
  return found?.length === 1 ? found[0] : undefined
}
