import { groupBy } from '@shared/base/lists'
import { renumbered } from '@shared/board/regions'
import { entryOf, type Entry } from '../format'
import { digitsOf } from './alphabets'
import { isBlankMark } from './rows'
import { formsPatches, type Square } from './square'

/** A jigsaw Sudoku as two squares of symbols: its givens, and the layout of its regions. */

/** As many patches as rows, all of one size. An answer has such counts too, but no patches. */
export function isLayout(labels: string[]): boolean {
  const size = Math.sqrt(labels.length)
  const regions = [...groupBy(labels, (label) => label).values()]
  return (
    !labels.some(isBlankMark) &&
    regions.every(({ length }) => length === size) &&
    formsPatches(size, labels)
  )
}

export function jigsawOf(square: Square, layout: string[], title?: string): Entry {
  const givens = digitsOf(square)
  if ('error' in givens) return givens
  const puzzle = { kind: 'sudoku', size: square.size, givens, regions: renumbered(layout) }
  return entryOf(puzzle, square.lines[0], title)
}

/** The jigsaw on a line that has both squares, in either order, each run together. */
export function jigsawOnLine(tokens: string[], square: Square): Entry | undefined {
  if (square.layout !== 'joined line') return undefined
  const squares = tokens
    .filter(({ length }) => length === square.cells.length)
    .map((token) => [...token])
  const layout = squares.find(isLayout)
  const cells = squares.find(
    (each) => each.some((cell) => isBlankMark(cell) || cell === '0') && each !== layout,
  )
  return layout && cells && jigsawOf({ ...square, cells }, layout)
}
