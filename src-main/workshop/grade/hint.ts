import type { Solution } from '@shared/board/values'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Hint, PlayerPosition, Step } from '@shared/puzzles/logic'
import { firstMistake, pencilledIn } from '@shared/puzzles/mistakes'
import { neededSteps } from '@shared/puzzles/needed-steps'
import { solutionsOf } from '@main/engines/solutions'
import { encodingOf, kindOf } from '@main/kinds'
import type { Budget } from '@main/solving/budget'
import type { Proved, Reasoner, Removals } from '@main/solving/reasoning'
import { stepsOf } from './grade'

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

function reasonerAt(
  puzzle: Puzzle,
  { entries }: PlayerPosition,
  marks: Removals,
  proved?: Proved,
): Reasoner {
  const reasoner = kindOf(puzzle).reason(puzzle, proved)
  const emptied = entries.filter(([, value]) => value === 0).map(([cell]) => [cell, 1] as const)
  reasoner.apply({
    placed: entries.filter(([, value]) => value > 0),
    removed: [...emptied, ...marks].map(([cell, allowed]) => [cell, ~allowed]),
  })
  return reasoner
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

/** The way to the first placement that the player has not made, or as far as logic goes. */
function nextSteps(reasoner: Reasoner, values: readonly number[], budget: Budget) {
  let [start, steps]: [number[], Step[]] = [[...reasoner.candidates], []]
  for (const step of stepsOf(reasoner, budget)) {
    steps.push(step)
    if (step.placed.some(([cell, value]) => values[cell] !== value))
      return { start, steps: neededSteps(steps, steps.length - 1) }
    // The player's board shows this much already.
    if (step.placed.length > 0) [start, steps] = [[...reasoner.candidates], []]
  }
  return { start, steps }
}

export function hint(puzzle: Puzzle, position: PlayerPosition, budget: Budget): Hint {
  const solutions = solutionsOf(encodingOf(puzzle), MOST_SOLUTIONS, budget)
  const mistake = mistakeIn(puzzle, position, solutions)
  const possible = stillPossible(reasonerAt(puzzle, position, []), budget)
  if (mistake) return { mistake, start: possible, steps: [], possible }
  const reasoner = reasonerAt(puzzle, position, pencilledIn(position), {
    isUnique: solutions.length === 1,
  })
  return { ...nextSteps(reasoner, position.values, budget), possible }
}
