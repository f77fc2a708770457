import { distinct } from '@shared/base/lists'
import type { Puzzle } from '@shared/kinds'
import type { Appraisal } from '@shared/puzzles/appraisal'
import { keyStepsOf } from '@shared/puzzles/key-steps'
import { solutionsOf } from '@main/engines/solutions'
import { encodingOf } from '@main/kinds'
import type { Budget } from '@main/solving/budget'
import { canonicalKey } from './canonical'
import { grade } from './grade'

/** Each step gets its own `ms`, so a slow grading does not cost the puzzle its verdict or answer. */
export function appraise(puzzle: Puzzle, ms: number, budget: Budget, withHints = false): Appraisal {
  const solutions = budget.attempt({ ms }, (share) => solutionsOf(encodingOf(puzzle), 2, share))
  const verdict = solutions
    ? (['none', 'unique', 'multiple'] as const)[solutions.length]
    : 'unknown'
  const graded =
    verdict === 'unique' ? budget.attempt({ ms }, (share) => grade(puzzle, share)) : undefined
  const { difficulty = null, score = null, logical = false, steps = [] } = graded ?? {}
  return {
    verdict,
    difficulty,
    score,
    logical,
    techniques: distinct(steps.map(({ technique }) => technique)),
    key: canonicalKey(puzzle),
    solution: solutions?.[0],
    ...(withHints && { keySteps: keyStepsOf(puzzle, steps) }),
  }
}
