import type { Solution } from '@shared/board/values'
import type { TechniqueEntry } from '@shared/puzzles/logic'
import type { Encoding } from '@main/engines/encoding'
import { solutionsOf } from '@main/engines/solutions'
import { Budget } from '@main/solving/budget'
import type { Proved, Reasoner } from '@main/solving/reasoning'
import type { Explainer, Part } from './explainer'
import type { PuzzleGenerator, SymmetricDrafts } from './generator'
import type { Repairer } from './repairer'

/** All that a kind gives the main process. */
export interface Kind<P> {
  encode(puzzle: P): Encoding
  reason(puzzle: P, proved?: Proved): Reasoner
  /** Every technique that `reason` can use, easiest first. */
  techniques: readonly TechniqueEntry[]
  explainer: Explainer<P>
  repairer: Repairer<P>
  generator: PuzzleGenerator<P>
  symmetricDrafts?: SymmetricDrafts<P>
}

/** A solution that obeys these parts, whatever the others say. */
export function solutionWith<P>(
  { explainer, encode }: Pick<Kind<P>, 'explainer' | 'encode'>,
  puzzle: P,
  parts: readonly Part[],
  budget: Budget,
): Solution | null {
  budget.spend(20 + parts.length)
  if (explainer.solveWith) return explainer.solveWith(puzzle, parts, budget)
  return solutionsOf(encode(explainer.cutTo(puzzle, parts)), 1, budget)[0] ?? null
}
