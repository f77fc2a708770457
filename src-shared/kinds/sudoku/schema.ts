import * as v from 'valibot'
import { memoize, range } from '../../lists'
import { digitsFault } from '../digits/board'
import { cageFields, cagesFault } from '../digits/cages'
import {
  cellsFault,
  commonFields,
  consistent,
  lengthFault,
  MISSING,
  numbers,
  regionNumbers,
  wholeNumber,
} from '../fields'

export const SUDOKU_SIZES = { min: 4, max: 16 }

export const sudokuSchema = v.pipe(
  v.looseObject(
    {
      kind: v.literal('sudoku'),
      ...commonFields,
      size: wholeNumber(SUDOKU_SIZES.min, SUDOKU_SIZES.max),
      givens: numbers,
      regions: v.optional(regionNumbers),
      cages: v.optional(v.array(v.looseObject(cageFields, MISSING), 'must be a list')),
    },
    MISSING,
  ),
  consistent(({ size, givens, regions, cages, locked, pinned }) => [
    digitsFault('givens', givens, size),
    lengthFault('regions', regions, size * size),
    cagesFault(size, cages),
    cellsFault('locked', locked, size * size),
    digitsFault('pinned', pinned, size),
  ]),
)

export type Sudoku = v.InferOutput<typeof sudokuSchema>

/** Boxes `height` rows high, numbered in row order. */
export function boxesOf(size: number, height: number): number[] {
  return range(size * size).map((cell) => {
    const band = Math.floor(cell / size / height)
    return band * height + Math.floor(((cell % size) * height) / size)
  })
}

export const boxHeights = (size: number): number[] => range(size, 1).filter((h) => size % h === 0)

/** The squarest boxes that are no higher than they are wide. */
export const usualBoxes = memoize((size: number) =>
  boxesOf(size, boxHeights(size).findLast((height) => height * height <= size) ?? 1),
)

export const regionsOf = (puzzle: Sudoku): (number | null)[] =>
  puzzle.regions ?? usualBoxes(puzzle.size)
