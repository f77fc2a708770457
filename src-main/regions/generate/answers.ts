import { bitsOf, hasBit } from '@shared/base/bits'
import { columnOf, rowOf } from '@shared/base/grid'
import type { Random } from '@shared/base/random'
import type { Image } from '@shared/board/symmetry'
import type { Cells, Values } from '@shared/board/values'
import { valuesOf, type RegionPuzzle } from '@shared/regions/puzzle'
import { boardOf, type RuledBoard } from '@shared/regions/ruled-board'
import type { Budget } from '@main/solving/budget'
import { Learner } from '@main/solving/learner/learner'
import { encode } from '../search/encoding'
import { RegionSearch } from '../search/search'
import { TILING } from './limits'

/** How an answer is chosen among many. */
export interface Taste {
  random: Random
  /** The odds that a cell is shaded, where it may be. */
  shading?: number
  /** The moves that must leave it as it is. */
  images?: Image[]
}

function wishFor(board: RuledBoard, mask: number, { random, shading = 0.5 }: Taste): number {
  return board.set.fill === 'shading' ? +random.chance(shading) : random.pick(bitsOf(mask))
}

/** Some solution, as a value for each cell. Null if there is none. */
export function randomAnswer(puzzle: RegionPuzzle, taste: Taste, budget: Budget): number[] | null {
  const board = boardOf(puzzle)
  const model = encode(puzzle).model(budget)
  budget.spend(model.variables + model.implications.length / 2)
  const learner = new Learner(model, undefined, budget)
  const ranges = board.ranges()
  for (const cell of board.outline.cells) {
    learner.prefer(model.literalOf(cell, wishFor(board, ranges[cell], taste)), taste.random.next())
    for (const image of taste.images?.slice(1, 2) ?? [])
      for (const value of bitsOf(ranges[cell]))
        learner.addClause([-model.literalOf(cell, value), model.literalOf(image[cell], value)])
  }
  return learner.solve(budget) ? valuesOf(puzzle, model.decode(learner.isTrue)) : null
}

/** The cells that are no more than so many sideways steps from some others. */
export function within({ outline }: RuledBoard, cells: Cells, reach: number): Uint8Array {
  const isNear = new Uint8Array(outline.width * outline.height)
  if (reach === Infinity && cells.length > 0) return isNear.fill(1)
  for (const cell of cells) {
    const [row, column] = [rowOf(outline, cell), columnOf(outline, cell)]
    for (let down = Math.max(-reach, -row); down <= reach && row + down < outline.height; down++) {
      const across = reach - Math.abs(down)
      const first = (row + down) * outline.width
      isNear.fill(
        1,
        first + Math.max(column - across, 0),
        first + Math.min(column + across + 1, outline.width),
      )
    }
  }
  return isNear
}

/**
 * A solution that differs from an old one only where it `isLoose`, if one is soon found. It keeps
 * all that it can, except in the cells that are to be `fresh`.
 */
export function answerNear(
  board: RuledBoard,
  old: Values,
  { isLoose, fresh = [] }: { isLoose: Uint8Array; fresh?: Cells },
  taste: Taste,
  budget: Budget,
): number[] | null {
  const masks = board.candidates()
  for (let cell = 0; cell < masks.length; cell++)
    if (!isLoose[cell] && hasBit(masks[cell], old[cell])) masks[cell] = 1 << old[cell]
  budget.spend(masks.length / 2)
  let found: number[] | null = null
  new RegionSearch(board, budget, (values) => !(found = values), {
    masks,
    images: taste.images,
    urgency: (cell) => taste.random.next() + (fresh.includes(cell) ? 2 : 0),
    prefer: (cell, mask) =>
      hasBit(mask, old[cell]) && !fresh.includes(cell) ? old[cell] : wishFor(board, mask, taste),
  }).run(TILING.deadEnds)
  return found
}
