import { keepsEveryCell, moveCells, type CellMap } from '@shared/base/cell-map'
import type { Solution } from './values'

/** What the setter tells the co-author. Neither is part of the board. */
interface Marks {
  locked?: number[]
  pinned?: Solution
}

export function unmarked<P extends Marks>({ locked, pinned, ...puzzle }: P): P {
  return puzzle as P
}

/** Carries the locks and the pin to their new cells. `movePin` gives null if it no longer fits. */
export function withMarksMoved<P extends Marks>(
  puzzle: P,
  map: CellMap,
  movePin: (pinned: Solution) => Solution | null,
): P {
  const pinned = puzzle.pinned && movePin(puzzle.pinned)
  return {
    ...unmarked(puzzle),
    ...(puzzle.locked && { locked: moveCells(map, puzzle.locked) }),
    ...(pinned && { pinned }),
  }
}

/** For solutions that fit no other size. */
export const ifSameSize =
  (map: CellMap, move: (map: CellMap, solution: Solution) => Solution) => (pinned: Solution) =>
    keepsEveryCell(map) ? move(map, pinned) : null
