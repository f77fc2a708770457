import type { Solution } from '@shared/board/values'
import type { Verdict } from '@shared/puzzles/verdict'
import type { Budget } from '@main/solving/budget'
import { Learner } from '@main/solving/learner/learner'
import type { CellModel } from '@main/solving/model'
import { autoEngine } from './auto'
import type { Encoding } from './encoding'

/** Up to `limit` solutions. Fewer than that means that there are no more. */
export function solutionsOf(encoding: Encoding, limit: number, budget: Budget): Solution[] {
  const found: Solution[] = []
  autoEngine(encoding, { budget, visit: (solution) => found.push(solution) < limit })
  return found
}

/** What a search for two solutions has proved. */
export const verdictFrom = ({ length }: Solution[]): Verdict =>
  (['none', 'unique', 'multiple'] as const)[length]

export const provedVerdict = (encoding: Encoding, budget: Budget): Verdict =>
  verdictFrom(solutionsOf(encoding, 2, budget))

/** A solution in which the cell holds the value, or null if there is none. */
export type Probe = (cell: number, value: number, budget: Budget) => Solution | null

/** One solver serves every question, so that what it learns from one helps with the next. */
export function learningProber(encoding: Encoding<CellModel>): Probe {
  let model: CellModel | undefined
  let learner: Learner | undefined
  return (cell, value, budget) => {
    model ??= encoding.model(budget)
    learner ??= new Learner(model, encoding.refuter?.(), budget)
    const isFound = learner.solve(budget, [model.literalOf(cell, value)])
    return isFound ? model.decode(learner.isTrue) : null
  }
}
