import type { Puzzle } from '@shared/kinds'
import type { Solution } from '@shared/kinds/kind'
import type { Verdict } from '@shared/verdict'
import { autoEngine } from '../engines/auto'
import type { Budget } from '../solving/budget'

/** Up to `limit` solutions. Fewer than that means that there are no more. */
export function solutionsOf(puzzle: Puzzle, limit: number, budget: Budget): Solution[] {
  const found: Solution[] = []
  autoEngine(puzzle, { budget, visit: (solution) => found.push(solution) < limit })
  return found
}

export const provedVerdict = (puzzle: Puzzle, budget: Budget): Verdict =>
  (['none', 'unique', 'multiple'] as const)[solutionsOf(puzzle, 2, budget).length]
