import { bitsOf } from '@shared/base/bits'
import { kenkenBoard } from '@shared/kinds/kenken'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import { Projection } from './projection'

const ASSUME_UNIQUENESS = ['Unique rectangle', 'BUG+1']

/**
 * Whether a step of a Sudoku or KenKen follows from the candidates of the cells that it cites or
 * changes, with every other cell unknown. It searches for a counterexample, and knows no technique.
 */
export function follows(puzzle, candidates, { technique, cells, placed = [], removed = [] }) {
  const board = (puzzle.kind === 'kenken' ? kenkenBoard : sudokuBoard)(puzzle)
  const changed = [...placed, ...removed].map(([cell]) => cell)
  const projection = new Projection(board, [...new Set([...cells, ...changed])])
  const counts = ASSUME_UNIQUENESS.includes(technique)
    ? (filling) => !projection.hasTwin(filling)
    : () => true
  const masks = [...candidates]
  const denied = [...placed.map(([cell, digit]) => [cell, ~(1 << digit)]), ...removed]
  return denied.every(([cell, digits]) =>
    bitsOf(masks[cell] & digits).every((digit) => {
      if (projection.hasFilling(masks.with(cell, 1 << digit), counts)) return false
      masks[cell] &= ~(1 << digit)
      return true
    }),
  )
}
