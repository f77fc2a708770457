import type { Puzzle } from '@shared/kinds'
import { solverOf } from '../kinds'
import { exactly, type Model } from '../solving/model'

/** The puzzle's model, with whatever its kind's presolve rules prove if they are switched on. */
export function presolvedModel(puzzle: Puzzle, presolve: boolean): Model {
  const solver = solverOf(puzzle)
  const model = solver.model(puzzle)
  const proved = (presolve && solver.presolve?.(puzzle)) || []
  return { ...model, counts: [...proved.map((literal) => exactly(1, [literal])), ...model.counts] }
}
