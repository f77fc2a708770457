import * as v from 'valibot'
import { square } from '@shared/base/grid'
import {
  cellsFault,
  commonFields,
  consistent,
  lengthFault,
  MISSING,
  numbers,
  regionNumbers,
  wholeNumber,
} from '@shared/board/fields'
import { cageFields, cagesFault } from '@shared/constraints/cage/cage'
import { constraintList, constraintsFault } from '@shared/constraints/lists'
import { digitsFault, MOST_DIGITS } from '@shared/families/digits/board'
import { usualBoxes } from '@shared/board/boxes'

export const SUDOKU_SIZES = { min: 4, max: MOST_DIGITS }

export const sudokuSchema = v.pipe(
  v.looseObject(
    {
      kind: v.literal('sudoku'),
      ...commonFields,
      size: wholeNumber(SUDOKU_SIZES.min, SUDOKU_SIZES.max),
      givens: numbers,
      regions: v.optional(regionNumbers),
      cages: v.optional(v.array(v.looseObject(cageFields, MISSING), 'must be a list')),
      constraints: v.optional(constraintList),
    },
    MISSING,
  ),
  consistent(({ size, givens, regions, cages, constraints, locked, pinned }) => [
    digitsFault('givens', givens, size),
    lengthFault('regions', regions, size * size),
    cagesFault(size, cages),
    constraintsFault(square(size), constraints),
    cellsFault('locked', locked, size * size),
    digitsFault('pinned', pinned, size),
  ]),
)

export type Sudoku = v.InferOutput<typeof sudokuSchema>

export const regionsOf = (puzzle: Sudoku): (number | null)[] =>
  puzzle.regions ?? usualBoxes(puzzle.size)
