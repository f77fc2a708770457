import { distinct, range } from '@shared/base/lists'
import type { Puzzle } from '@shared/kinds'
import { starsOf, type Queens } from '@shared/kinds/queens/schema'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { gridOf } from '@shared/puzzles/puzzle'
import { digitsOf } from './alphabets'
import { SMALLEST_BOARD, type Square } from './square'

/** Two symbols, of which one stands as often in each row and column as the queens do. */
function marksQueens(puzzle: Queens, { size, cells }: Square): boolean {
  const symbols = distinct(cells)
  const isQueen = (symbol: string) => {
    const marked = range(cells.length).filter((cell) => cells[cell] === symbol)
    const units = marked.flatMap((cell) => [Math.floor(cell / size), size + (cell % size)])
    return range(2 * size).every(
      (unit) => units.filter((u) => u === unit).length === starsOf(puzzle),
    )
  }
  return size >= SMALLEST_BOARD && symbols.length === 2 && symbols.some(isQueen)
}

function completes({ size, givens }: Sudoku, square: Square): boolean {
  if (square.cells.includes('0') || square.cells.includes('.')) return false
  const digits = digitsOf(square)
  if ('error' in digits || digits.includes(0) || !givens.includes(0)) return false
  const agrees = givens.every((digit, cell) => digit === 0 || digit === digits[cell])
  return agrees && givens.filter(Boolean).length >= size
}

/** Programs can print each puzzle's answer below it. */
export function isAnswerTo(puzzle: Puzzle | undefined, square: Square): boolean {
  if (!puzzle || gridOf(puzzle).width !== square.size) return false
  if (puzzle.kind === 'queens') return marksQueens(puzzle, square)
  return puzzle.kind === 'sudoku' && completes(puzzle, square)
}
