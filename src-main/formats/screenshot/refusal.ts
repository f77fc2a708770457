import { piecesOf, square } from '@shared/base/grid'
import { sameList } from '@shared/base/lists'
import { plural } from '@shared/base/words'
import { regionCells } from '@shared/board/regions'
import { usualBoxes } from '@shared/board/boxes'
import type { BoardReading } from '@shared/puzzles/screenshot'
import type { MarkCounts } from './marks'

export const NOT_FOUND =
  'no Queens board was found in it; show the whole grid, level, and crop to it'

/** With more than this share of its cells in doubt, a grid is some other pattern. */
const MOST_DOUBT = 2 / 3
/** A game's own marks come in few shapes. A small grid, or one shaped like a Sudoku, needs less proof. */
const SEVERAL_SHAPES = 3
const MANY_SHAPES = 5

/** What was seen of a grid, besides its reading. */
export interface Appearance {
  isRuled: boolean
  /** Whether heavy lines run round its regions. */
  isWalled: boolean
  /** Whether nearly every cell is of one colour. */
  isFlat: boolean
  /** Whether most regions have a colour of their own. */
  isColoured: boolean
  /** Slow, so it is asked only of a grid whose regions are unusual for Queens. */
  countMarks(): MarkCounts
}

const seems = (what: string) =>
  `it seems to show ${what}, and only Queens boards are read from pictures`

/** Why a grid is not a Queens board, if it is not. Marks alone never decide: games draw all sorts. */
export function refusalOf(
  { size, regions, doubtful }: BoardReading,
  { isRuled, isWalled, isFlat, isColoured, countMarks }: Appearance,
  isSaidToBeQueens: boolean,
): string | undefined {
  const groups = [...regionCells(regions).values()]
  const count = groups.length
  const miscount = `its ${size}×${size} grid has ${plural(count, 'region')}, and a Queens board would have ${size}`
  if (count <= size / 2 || count > 1.5 * size) return isRuled ? miscount : NOT_FOUND
  if (doubtful.length > MOST_DOUBT * regions.length && count >= size) return NOT_FOUND
  if (isSaidToBeQueens) return undefined
  // With no lines to show a grid, its cells must. A lattice can be laid over any drawing.
  if (!isRuled && !isWalled && !(isFlat && isColoured)) return NOT_FOUND

  const isStriped =
    regions.every((region, cell) => cell === 0 || region >= regions[cell - 1]) ||
    regions.every((region, cell) => region === regions[cell % size])
  const isEven = !isStriped && groups.every((cells) => cells.length === size)
  const isScattered = groups.flatMap((cells) => piecesOf(square(size), cells)).length > 1.5 * size
  if (count === size && !isStriped && !isEven && !isScattered) return undefined

  const { marked, lone, shapes } = countMarks()
  const isWritten =
    shapes >= (isEven || size < MANY_SHAPES ? SEVERAL_SHAPES : MANY_SHAPES) && lone > marked / 2
  // A Queens board may have a label in each region, and a queen.
  const isNumbered = isWritten && lone > (count === size ? 2 * size : size)
  const hasDigits = isWritten && (lone !== size || shapes < size)
  const isFull = marked > 0.9 * regions.length
  if (isEven && (hasDigits || (!isColoured && sameList(regions, usualBoxes(size)))))
    return seems('a Sudoku')
  if (isNumbered) return seems('a number puzzle, a calendar or a menu')
  if (isFull && (isStriped || count <= 0.75 * size)) return seems('a menu or a table')
  return undefined
}
