import { distinct } from '@shared/base/lists'
import type { Puzzle } from '@shared/kinds'
import type { Appraisal } from '@shared/puzzles/appraisal'
import { settersAnswerOf, verdictOn } from '@shared/puzzles/house-rules'
import { keyStepsOf, lessonsOf } from '@shared/puzzles/key-steps'
import { solutionsOf, verdictFrom } from '@main/engines/solutions'
import { encodingOf, kindOf } from '@main/kinds'
import type { Budget } from '@main/solving/budget'
import { turnedKeys } from './canonical'
import { grade } from './grade'

/** Each step gets its own `ms`, so a slow grading does not cost the puzzle its verdict or answer. */
export function appraise(
  puzzle: Puzzle,
  ms: number,
  budget: Budget,
  withKeySteps = false,
): Appraisal {
  const solutions = budget.attempt({ ms }, (share) => solutionsOf(encodingOf(puzzle), 2, share))
  const found = solutions ? verdictFrom(solutions) : 'unknown'
  const judged = verdictOn(puzzle, found, solutions?.[0])
  const graded =
    judged.verdict === 'unique'
      ? budget.attempt({ ms }, (share) => grade(puzzle, share, undefined, solutions))
      : undefined
  const { difficulty = null, score = null, logical = false, steps = [], start = [] } = graded ?? {}
  const keys = turnedKeys(puzzle)
  return {
    ...judged,
    difficulty,
    score,
    logical,
    techniques: distinct(steps.map(({ technique }) => technique)),
    key: keys[0],
    keys,
    solution: judged.checked ? settersAnswerOf(puzzle) : solutions?.[0],
    ...(withKeySteps && {
      keySteps: keyStepsOf(puzzle, steps),
      lessons: lessonsOf(puzzle, { start, steps }, kindOf(puzzle).techniques),
    }),
  }
}
