import { unpaintedCells, type Regions } from '@shared/board/regions'
import type { Cells, Solution } from '@shared/board/values'
import { UNSHADED } from '@shared/families/shading/board'
import type { Difficulty } from '@shared/puzzles/logic'
import type { Attempt, RepairContext } from '@main/interfaces/repairer'
import type { Budget } from '@main/solving/budget'
import { Learner } from '@main/solving/learner/learner'
import { negated } from '@main/solving/model'
import { nextMove } from '@main/solving/reasoning'
import { Painting, type Painted } from '../regions/painting'
import type { ShadingGenre } from './genre'
import { shadingReasoner } from './logic'
import { IS_EMPTY, IS_OPEN } from './rules'

/* While regions grow, a cell that none has reached yet counts as empty. */

/** The cells that stay in doubt on a board. If one cell is named, it is enough that this one is empty. */
export type Doubts<P> = (attempt: Attempt<P>, budget: Budget, cell?: number) => Cells

/** Those in which a second solution differs from the answer. */
export const doubtsBySearch =
  <P extends Painted>({ encode }: Pick<ShadingGenre<P>, 'encode'>): Doubts<P> =>
  ({ puzzle, answer }, budget, cell) => {
    const model = encode(puzzle).model()
    budget.spend(model.variables + model.implications.length / 2)
    const learner = new Learner(model)
    for (const blank of unpaintedCells(puzzle.regions))
      learner.addClause([model.literalOf(blank, UNSHADED)])
    learner.addClause(
      cell === undefined ? negated(model.identify(answer)) : [-model.literalOf(cell, UNSHADED)],
    )
    const rival: Solution = learner.solve(budget) ? model.decode(learner.isTrue) : answer
    return [...puzzle.regions.keys()].filter(
      (each) => rival.includes(each) !== answer.includes(each),
    )
  }

/** Those that logic of this difficulty leaves open. */
export const doubtsByLogic =
  <P extends Painted>({ ladder }: ShadingGenre<P>, difficulty: Difficulty): Doubts<P> =>
  ({ puzzle }, budget, cell = -1) => {
    const candidates = new Int32Array(
      puzzle.regions.map((region) => (region === null ? IS_EMPTY : IS_OPEN)),
    )
    const reasoner = shadingReasoner(puzzle, ladder, candidates)
    budget.spend(3 * candidates.length)
    for (let move; (move = nextMove(reasoner, budget, difficulty));) {
      reasoner.apply(move.deduction)
      if (candidates[cell] === IS_EMPTY) return []
    }
    return [...candidates.keys()].filter((each) => candidates[each] === IS_OPEN)
  }

/**
 * Gives each of some unpainted cells to a region in which it is sure to be empty, so that no doubt is
 * added. A cell goes back where it was `before`, if it can.
 */
export function grown<P extends Painted>(
  { puzzle, answer }: Attempt<P>,
  doubts: Doubts<P>,
  { random, budget }: Pick<RepairContext, 'random' | 'budget'>,
  { cells = unpaintedCells(puzzle.regions), before = [] }: { cells?: Cells; before?: Regions } = {},
): Attempt<P> {
  const painting = new Painting(puzzle)
  const refused = new Set<string>()
  const joins = (cell: number, region: number) => {
    if (refused.has(`${cell} ${region}`)) return false
    const undo = painting.paint([[cell, region]])
    if (doubts({ puzzle: painting.puzzle, answer }, budget, cell).length === 0) return true
    painting.paint(undo)
    refused.add(`${cell} ${region}`)
    return false
  }
  /** The small and the snug come first, so that no region sprawls. */
  const takersOf = (cell: number) =>
    painting
      .regionsBeside(cell)
      .map((region) => ({
        region,
        rank: (painting.area(region) * (1 + random.next())) / painting.contact(cell, region),
      }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ region }) => region)
  for (const isRestoring of [true, false]) {
    for (let left = Infinity; painting.area(null) < left;) {
      left = painting.area(null)
      for (const cell of random.shuffled(cells.filter((each) => painting.regions[each] === null)))
        takersOf(cell).some(
          (region) => (!isRestoring || region === before[cell]) && joins(cell, region),
        )
    }
  }
  return { puzzle: { ...puzzle, regions: [...painting.regions] }, answer }
}
