import { ascending } from '@shared/base/lists'
import { symmetryOf, withDesign } from '@shared/board/design'
import {
  imagesOf,
  suitsGrid,
  SYMMETRY_LABELS,
  SYMMETRY_NAMES,
  type Image,
} from '@shared/board/symmetry'
import type { Cells } from '@shared/board/values'
import type { Puzzle } from '@shared/kinds'
import { gridOf, holesOf } from '@shared/puzzles/puzzle'
import type { Change, Attempt, Design, Repairer } from '@main/interfaces/repairer'

/** The moves of the symmetry that a puzzle asks for. The first moves nothing, and may be the only one. */
export const imagesFor = (puzzle: Puzzle): Image[] =>
  imagesOf(gridOf(puzzle), symmetryOf(puzzle, gridOf(puzzle)))

/** Each different set of cells that the moves make of this one. */
export function imagesOfShape(images: Image[], cells: Cells): number[][] {
  const moved = images.map((image) => ascending(cells.map((cell) => image[cell])))
  return [...new Map(moved.map((shape) => [`${shape}`, shape])).values()]
}

/** What a kind knows of its own symmetric boards. */
export interface Mirroring<P> extends Pick<Design<P>, 'holds' | 'fault'> {
  /** An edit at a cell, made on every side at once, if it can be. */
  mirrored(before: Attempt<P>, edited: P, cell: number): P | null
}

/** Makes each change's undo take its images back with it. */
function undoneTogether<P>(changes: Change<P>[], images: Image[]): Change<P>[] {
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

/** The edits of `base` under the puzzle's symmetry. Undefined if it asks for none. */
export function mirroredRepairer<P extends Puzzle>(
  base: Repairer<P>,
  original: P,
  { mirrored, ...design }: Mirroring<P>,
): Repairer<P> | undefined {
  const symmetry = symmetryOf(original, gridOf(original))
  if (!symmetry) return undefined
  const images = imagesFor(original)
  const without = withDesign(original, 'symmetry', undefined)
  return {
    ...base,
    design: { ...design, name: `the ${SYMMETRY_LABELS[symmetry]} symmetry`, without },
    changes: (before, after) => undoneTogether(base.changes(before, after), images),
    editsAt: (attempt, cell, locked) =>
      base
        .editsAt(attempt, cell, locked)
        .flatMap((edited) => mirrored(attempt, edited, cell) ?? []),
  }
}

/** The fault of a puzzle whose symmetry is not among those with which it `mayBeUnique`. */
export function symmetryFault<P extends Puzzle>(puzzle: P, mayBeUnique: (puzzle: P) => boolean) {
  const grid = gridOf(puzzle)
  const symmetry = symmetryOf(puzzle, grid)
  if (!symmetry) return undefined
  const holes = holesOf(puzzle)
  const suitsHoles = (board: P) =>
    imagesFor(board).every((image) => holes.every((hole) => holes.includes(image[hole])))
  const works = (board: P) => suitsHoles(board) && mayBeUnique(board)
  if (works(puzzle)) return undefined
  const label = SYMMETRY_LABELS[symmetry]
  return {
    text: suitsHoles(puzzle)
      ? `This board cannot be unique with ${label} symmetry, since the image of each solution is a second solution`
      : `The holes do not have ${label} symmetry`,
    nearest: SYMMETRY_NAMES.filter((name) => suitsGrid(name, grid))
      .map((name) => ({ ...puzzle, symmetry: name }))
      .find(works),
  }
}

/** A fault as a generator's refusal. */
export function symmetryRefusal(fault?: { text: string; nearest?: Puzzle }): string | undefined {
  const nearest = fault?.nearest?.symmetry
  return nearest ? `${fault.text}; the nearest symmetry that works is ${nearest}` : fault?.text
}
