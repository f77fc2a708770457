import { unpaintedCells } from '@shared/board/regions'
import { SHADED, UNSHADED } from '@shared/families/shading/board'
import type { Encoding } from '@main/engines/encoding'
import type { Attempt, RepairContext } from '@main/interfaces/repairer'
import type { Budget } from '@main/solving/budget'
import { Learner } from '@main/solving/learner/learner'
import { negated, type CellModel, type Literal } from '@main/solving/model'
import { Painting, type Painted } from '../regions/painting'

/* While regions grow, a cell that none has reached yet counts as empty. */

export type Encode<P> = (puzzle: P) => Encoding<CellModel>

function canMeet<P extends Painted>(
  puzzle: P,
  encode: Encode<P>,
  clause: (model: CellModel) => Literal[],
  budget: Budget,
): boolean {
  const model = encode(puzzle).model()
  budget.spend(model.implications.length)
  const learner = new Learner(model)
  for (const cell of unpaintedCells(puzzle.regions))
    learner.addClause([model.literalOf(cell, UNSHADED)])
  learner.addClause(clause(model))
  return learner.solve(budget)
}

export const hasRival = <P extends Painted>(
  { puzzle, answer }: Attempt<P>,
  encode: Encode<P>,
  budget: Budget,
) => canMeet(puzzle, encode, (model) => negated(model.identify(answer)), budget)

/** Gives each unpainted cell to a region in which it could not be shaded, so no solution is added. */
export function grown<P extends Painted>(
  puzzle: P,
  encode: Encode<P>,
  { random, budget }: RepairContext,
): P {
  const painting = new Painting(puzzle)
  const refused = new Set<string>()
  const joins = (cell: number, region: number) => {
    if (refused.has(`${cell} ${region}`)) return false
    const undo = painting.paint([[cell, region]])
    if (!canMeet(painting.puzzle, encode, (model) => [model.literalOf(cell, SHADED)], budget))
      return true
    painting.paint(undo)
    refused.add(`${cell} ${region}`)
    return false
  }
  for (let left = Infinity; painting.area(null) < left;) {
    left = painting.area(null)
    for (const cell of random.shuffled(unpaintedCells(painting.regions)))
      random.shuffled(painting.regionsBeside(cell)).some((region) => joins(cell, region))
  }
  return painting.puzzle
}
