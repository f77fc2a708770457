import type { Random } from '@shared/base/random'
import { SHADED, UNSHADED } from '@shared/families/shading/board'
import type { Budget } from '@main/solving/budget'
import { Learner } from '@main/solving/learner/learner'
import type { CellModel, Literal } from '@main/solving/model'
import type { Painted } from '../regions/painting'
import type { Encode, Settled } from './genre'

/** Dense shading makes small regions, and those make tight puzzles. */
const SHADING_ODDS = 0.7

export const literalsOf = (model: CellModel, settled: Settled = []): Literal[] =>
  settled.map(([cell, value]) => model.literalOf(cell, value))

export function randomShading<P extends Painted>(
  encode: Encode<P>,
  puzzle: P,
  random: Random,
  budget: Budget,
  settled?: Settled,
) {
  const model = encode(puzzle).model()
  budget.spend(model.variables + model.implications.length / 2)
  const learner = new Learner(model)
  puzzle.regions.forEach((_, cell) =>
    learner.prefer(
      model.literalOf(cell, random.chance(SHADING_ODDS) ? SHADED : UNSHADED),
      random.next(),
    ),
  )
  return learner.solve(budget, literalsOf(model, settled)) ? model.decode(learner.isTrue) : null
}
