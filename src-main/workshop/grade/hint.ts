import type { Solution } from '@shared/board/values'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Hint, PlayerPosition } from '@shared/puzzles/logic'
import { firstMistake } from '@shared/puzzles/mistakes'
import { solutionsOf } from '@main/engines/solutions'
import { encodingOf, kindOf } from '@main/kinds'
import type { Budget } from '@main/solving/budget'
import type { Reasoner } from '@main/solving/reasoning'
import { entered, nextSteps } from './next-steps'

/** With more solutions than this, only a broken rule can be called a mistake. */
const MOST_SOLUTIONS = 200

function mistakeIn(
  puzzle: Puzzle,
  position: PlayerPosition,
  solutions: Solution[],
): Hint['mistake'] {
  const all = solutions.length < MOST_SOLUTIONS ? solutions : []
  const answers = all.map((solution) => rulesOf(puzzle).values(puzzle, solution))
  const hopeless = { text: 'This puzzle has no solution.', cells: [] }
  return firstMistake(puzzle, position, answers) ?? (solutions.length > 0 ? undefined : hopeless)
}

/** The values that are left once the easy eliminations are made. Nothing is placed. */
function stillPossible(reasoner: Reasoner, budget: Budget): number[] {
  for (const { difficulty, find } of reasoner.ladder) {
    while (difficulty === 'easy' && !reasoner.isOver()) {
      const deduction = find(budget)
      if (!deduction || deduction.placed?.length) break
      reasoner.apply(deduction)
    }
  }
  return [...reasoner.candidates]
}

export function hint(puzzle: Puzzle, position: PlayerPosition, budget: Budget): Hint {
  const { reason } = kindOf(puzzle)
  const solutions = solutionsOf(encodingOf(puzzle), MOST_SOLUTIONS, budget)
  const mistake = mistakeIn(puzzle, position, solutions)
  const possible = stillPossible(entered(reason(puzzle), position), budget)
  if (mistake) return { mistake, start: possible, steps: [], possible }
  const isUnique = solutions.length === 1
  // With several solutions, what was shown may have rested on an entry that has since gone.
  const known = isUnique ? position : { ...position, shown: [] }
  return { ...nextSteps(reason(puzzle, { isUnique }), known, budget), possible }
}
