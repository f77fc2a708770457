import { neighbourTable, piecesOf, square } from '@shared/base/grid'
import { ascending, distinct, sameList } from '@shared/base/lists'
import { isPartitionSymmetric, orbitsOf, type Image } from '@shared/board/symmetry'
import type { Cells, Solution } from '@shared/board/values'
import { cageAt, cageIndexes, type Cage } from '@shared/constraints/cage/cage'
import type { Puzzle } from '@shared/kinds'
import type { Clued } from '@shared/puzzles/givens'
import { regionsOf } from '@main/families/regions/painting'
import { imagesFor, mirroredRepairer, imagesOfShape } from '@main/families/symmetry'
import type { Repairer } from '@main/interfaces/repairer'
import { withCages, type Caged, type Clueing } from './cage-edits'

const LARGEST_CLOSED = 5

/** Each orbit is given throughout, unless the edit took a given from it. */
function withGivensMirrored<P extends Clued>(
  before: P,
  edited: P,
  answer: Solution,
  images: Image[],
): P {
  if (!edited.givens) return edited
  const givens = [...edited.givens]
  for (const orbit of orbitsOf(images)) {
    const isCleared = orbit.some((cell) => before.givens?.[cell] && !givens[cell])
    if (!isCleared && !orbit.some((cell) => givens[cell])) continue
    for (const cell of orbit) givens[cell] = isCleared ? 0 : answer[cell]
  }
  return { ...edited, givens }
}

/** Keeps each cage, in this `order`, whose images are still free, and cages the cells left over. */
function withCagesMirrored<C extends Cage, P extends Caged<C>>(
  { clues }: Clueing<P, C>,
  puzzle: P,
  order: C[],
  answer: Solution,
  images: Image[],
): P {
  const grid = square(puzzle.size)
  const cages: C[] = []
  const taken = new Set<number>()

  function cageOn(cells: number[], like?: C): C | undefined {
    const old = cageAt(order, cells[0])
    if (old && sameList(ascending(old.cells), cells)) return old
    return clues(puzzle, cells, answer, like)[0]
  }

  function lay(cells: Cells, like?: C): boolean {
    const shapes = imagesOfShape(images, cells)
    const all = shapes.flat()
    if (distinct(all).length < all.length || all.some((cell) => taken.has(cell))) return false
    const fresh = shapes.flatMap((shape) => cageOn(shape, like) ?? [])
    if (fresh.length < shapes.length) return false
    cages.push(...fresh)
    for (const cell of all) taken.add(cell)
    return true
  }

  for (const cage of order) lay(cage.cells, cage)
  const wanted = new Set(
    order.flatMap(({ cells }) => cells.flatMap((cell) => images.map((image) => image[cell]))),
  )
  for (const cell of wanted) {
    const beside = neighbourTable(grid)[cell]
    const pairs = beside.filter((next) => wanted.has(next)).map((next) => [cell, next])
    // A cage across an axis or the centre has to be its own image.
    const closed = pairs
      .map((pair) => distinct(pair.flatMap((each) => images.map((image) => image[each]))))
      .filter((cells) => cells.length <= LARGEST_CLOSED && piecesOf(grid, cells).length === 1)
    const choices = [...pairs, ...closed, [cell]]
    if (!taken.has(cell)) choices.some((cells) => lay(cells))
  }
  return withCages(puzzle, puzzle.cages ?? [], cages)
}

/** The edits of `base`, made on every side of the puzzle's symmetry at once. */
export function symmetricRepairer<C extends Cage, P extends Puzzle & Caged<C>>(
  base: Repairer<P>,
  clueing: Clueing<P, C>,
  original: P,
): Repairer<P> | undefined {
  const images = imagesFor(original)
  if (images.length === 1) return undefined
  const cagesHold = ({ size, cages = [] }: P) =>
    isPartitionSymmetric(images, cageIndexes(size, cages))
  const regionsHold = (puzzle: P) => isPartitionSymmetric(images, regionsOf(puzzle))
  // Beside symmetric givens, walls that are not symmetric were never meant to be.
  const mirrorsCages = cagesHold(original) || !original.givens?.some(Boolean)
  const keepsRegions = regionsHold(original) && base.undrawn(original).length === 0

  /** The cages that are `first` are the surest to stay. */
  function mirrored(before: P, edited: P, answer: Solution, isFirst: (cage: C) => boolean): P {
    const puzzle = withGivensMirrored(before, edited, answer, images)
    const cages: C[] = edited.cages ?? []
    if (!mirrorsCages || cagesHold(puzzle)) return puzzle
    const order = cages.toSorted((a, b) => +isFirst(b) - +isFirst(a))
    return withCagesMirrored(clueing, puzzle, order, answer, images)
  }

  const isDrawn = ({ cells }: C) => cageAt<C>(original.cages ?? [], cells[0]) !== undefined

  const edits: Repairer<P> = {
    ...base,
    rebuild: undefined,

    approach(puzzle, context) {
      const near = base.approach(puzzle, context)
      if (!near) return null
      // A given that had to go is changed, since its images stay.
      const givens = puzzle.givens?.map((digit, cell) => digit && near.answer[cell])
      const edited = { ...near.puzzle, ...(givens && { givens }) }
      return { ...near, puzzle: mirrored(edited, edited, near.answer, isDrawn) }
    },

    complete(puzzle, context, difficulty) {
      const drawn = base.complete(puzzle, context, difficulty)
      const answer =
        drawn && (context.pinned ?? base.randomSolution(drawn, context.random, context.budget))
      return answer ? mirrored(drawn, drawn, answer, isDrawn) : null
    },
  }
  return mirroredRepairer(edits, original, {
    holds: (puzzle) =>
      isPartitionSymmetric(images, puzzle.givens?.map((digit) => digit > 0 || null) ?? []) &&
      (!mirrorsCages || cagesHold(puzzle)) &&
      (!keepsRegions || regionsHold(puzzle)),
    mirrored: ({ puzzle, answer }, edited) =>
      mirrored(puzzle, edited, answer, (cage) => !puzzle.cages?.some((old) => old === cage)),
  })
}
