import type { Image } from '@shared/board/symmetry'
import type { Change } from '@main/interfaces/repairer'

/** Makes each change's undo take its images back with it. */
export function undoneTogether<P>(changes: Change<P>[], images: Image[]): Change<P>[] {
  return changes.map((change) => ({
    ...change,
    undo(edited) {
      const orbit = new Set(change.cells.flatMap((cell) => images.map((image) => image[cell])))
      return changes
        .filter(({ cells }) => cells.some((cell) => orbit.has(cell)))
        .reduce<P | null>((puzzle, each) => puzzle && each.undo(puzzle), edited)
    },
  }))
}
