import type { Appraisal } from '@shared/appraisal'
import type { Puzzle } from '@shared/kinds'
import { solutionsOf } from '../kinds/solutions'
import type { Budget } from '../solving/budget'
import { canonicalKey } from './canonical'
import { grade } from './grade'

/** Each step gets its own `ms`, so a slow grading does not cost the puzzle its verdict or answer. */
export function appraise(puzzle: Puzzle, ms: number, budget: Budget): Appraisal {
  const solutions = budget.attempt({ ms }, (share) => solutionsOf(puzzle, 2, share))
  const verdict = solutions
    ? (['none', 'unique', 'multiple'] as const)[solutions.length]
    : 'unknown'
  const graded =
    verdict === 'unique' ? budget.attempt({ ms }, (share) => grade(puzzle, share)) : undefined
  const { difficulty = null, score = null, logical = false } = graded ?? {}
  return {
    verdict,
    difficulty,
    score,
    logical,
    key: canonicalKey(puzzle),
    solution: solutions?.[0],
  }
}
