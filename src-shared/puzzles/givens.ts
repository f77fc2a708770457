import { cellsOf } from '@shared/base/grid'
import type { Puzzle } from '@shared/kinds'
import { gridOf } from './puzzle'

/** A puzzle whose givens are a digit, or 0, for each cell. */
export type Clued = Puzzle & { givens?: number[] }

export const withGiven = <P extends Clued>(puzzle: P, cell: number, digit: number): P =>
  puzzle.givens?.[cell] === digit
    ? puzzle
    : { ...puzzle, givens: (puzzle.givens ?? cellsOf(gridOf(puzzle)).fill(0)).with(cell, digit) }
