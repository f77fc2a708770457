import * as v from 'valibot'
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

export const MAX_QUEENS_SIZE = 30
export const MOST_STARS = 3

export const queensSchema = v.pipe(
  v.looseObject(
    {
      kind: v.literal('queens'),
      ...commonFields,
      size: wholeNumber(1, MAX_QUEENS_SIZE),
      stars: v.optional(wholeNumber(1, MOST_STARS)),
      regions: regionNumbers,
      givens: v.optional(numbers),
      blocked: v.optional(numbers),
    },
    MISSING,
  ),
  consistent(({ size, regions, givens, blocked, locked, pinned }) => [
    lengthFault('regions', regions, size * size),
    cellsFault('givens', givens, size * size),
    cellsFault('blocked', blocked, size * size),
    cellsFault('locked', locked, size * size),
    cellsFault('pinned', pinned, size * size),
  ]),
)

export type Queens = v.InferOutput<typeof queensSchema>

export const EMPTY = 0
export const QUEEN = 1

export const starsOf = (puzzle: Queens): number => puzzle.stars ?? 1

export const pieceName = (puzzle: Queens): string => (starsOf(puzzle) > 1 ? 'star' : 'queen')
