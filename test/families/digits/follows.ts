import { bitsOf } from '@shared/base/bits'
import { range } from '@shared/base/lists'
import { kenkenBoard } from '@shared/kinds/kenken'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import { Projection } from './projection'

const ASSUME_UNIQUENESS = ['Unique rectangle', 'Avoidable rectangle', 'BUG+1']

/** The cited cells are where some lines and as many regions differ, and one side lacks what the other loses. */
function followsFromLeftovers({ size, units }, candidates, cells, removed) {
  const ofType = (type) => units.filter((unit) => unit.type === type && unit.cells.length === size)
  const isCited = (cell) => cells.includes(cell)
  return ['row', 'column'].some((type) =>
    range(size * size).some((pair) => {
      const lines = ofType(type).slice(pair % size, Math.floor(pair / size) + 1)
      const inLines = lines.flatMap((line) => line.cells)
      const fits = (cell) => inLines.includes(cell) !== isCited(cell)
      const regions = ofType('region').filter((region) => region.cells.every(fits))
      const covered = regions.flatMap((region) => region.cells)
      const isCovered = (cell) => covered.includes(cell)
      const differs = (cell) => inLines.includes(cell) !== isCovered(cell)
      const lacks = ([cell, lost]) =>
        cells.every((other) => isCovered(other) === isCovered(cell) || !(candidates[other] & lost))
      return (
        regions.length === lines.length &&
        range(size * size).every((cell) => differs(cell) === isCited(cell)) &&
        removed.every(lacks)
      )
    }),
  )
}

/**
 * Whether a step of a Sudoku or KenKen follows from the candidates of the cells that it cites or
 * changes, with every other cell unknown. It searches for a counterexample, and knows no technique.
 */
export function follows(puzzle, candidates, { technique, cells, placed = [], removed = [] }) {
  const board = (puzzle.kind === 'kenken' ? kenkenBoard : sudokuBoard)(puzzle)
  if (technique === 'Leftovers') return followsFromLeftovers(board, candidates, cells, removed)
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
