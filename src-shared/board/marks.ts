import { keepsEveryCell, moveCells, type CellMap } from '@shared/base/cell-map'
import { CELL_MARKS, markedWith, symmetryOf, withDesign, type Designed } from './design'
import { imagesOf, orbitOf, orbitsOf, type SymmetryName } from './symmetry'
import type { Solution } from './values'

/** What the setter tells the co-author. None of it is part of the board. */
interface Marks extends Designed {
  locked?: number[]
  pinned?: Solution
}

export function unmarked<P extends Marks>(puzzle: P): P {
  const { locked, pinned, kept, pattern, opening, crux, ...rest } = puzzle
  return rest as P
}

/** False for a move that turns the symmetry's axis into one that has no name. */
function keepsAxis(map: CellMap, symmetry: SymmetryName): boolean {
  if (!keepsEveryCell(map)) return true
  const after = imagesOf(map.to, symmetry)
  const moved = (cell: number) => map.cell(cell) ?? cell
  return orbitsOf(imagesOf(map.from, symmetry)).every((orbit) =>
    orbit.every((cell) => orbitOf(after, moved(orbit[0])).includes(moved(cell))),
  )
}

/** Carries the marks to their new cells. `movePin` gives null if the pin no longer fits. */
export function withMarksMoved<P extends Marks>(
  puzzle: P,
  map: CellMap,
  movePin: (pinned: Solution) => Solution | null,
): P {
  const { locked, pinned: oldPin, ...rest } = puzzle
  const pinned = oldPin && movePin(oldPin)
  const symmetry = symmetryOf(puzzle, map.from)
  const moved = {
    ...rest,
    ...(locked && { locked: moveCells(map, locked) }),
    ...(pinned && { pinned }),
  } as P
  for (const key of CELL_MARKS) {
    const cells = markedWith(key, puzzle, map.from)
    if (cells.length > 0) moved[key] = moveCells(map, cells)
  }
  return symmetry && !keepsAxis(map, symmetry) ? withDesign(moved, 'symmetry', undefined) : moved
}

/** For solutions that fit no other size. */
export const ifSameSize =
  (map: CellMap, move: (map: CellMap, solution: Solution) => Solution) => (pinned: Solution) =>
    keepsEveryCell(map) ? move(map, pinned) : null
