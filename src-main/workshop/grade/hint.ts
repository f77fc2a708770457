import { cellName } from '@shared/base/grid'
import { cheapest } from '@shared/base/lists'
import type { Values } from '@shared/board/values'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Hint, Step } from '@shared/puzzles/logic'
import { gridOf } from '@shared/puzzles/puzzle'
import { solutionsOf } from '@main/engines/solutions'
import { encodingOf, kindOf } from '@main/kinds'
import type { Budget } from '@main/solving/budget'
import type { Reasoner } from '@main/solving/reasoning'
import { stepsOf } from './grade'

type Entries = [cell: number, value: number][]

/** With more solutions than this, only a broken rule can be called a mistake. */
const MOST_SOLUTIONS = 200

function mistakeIn(
  puzzle: Puzzle,
  entries: Entries,
  values: Values,
  budget: Budget,
): Hint['mistake'] {
  const rules = rulesOf(puzzle)
  const [clash] = rules.clashes(puzzle, values)
  if (clash) return { text: `${clash.text}.`, cells: clash.cells }
  const solutions = solutionsOf(encodingOf(puzzle), MOST_SOLUTIONS, budget)
  if (solutions.length === 0) return { text: 'This puzzle has no solution.', cells: [] }
  if (solutions.length === MOST_SOLUTIONS) return undefined
  const errorLists = solutions.map((solution) => {
    const truth = rules.values(puzzle, solution)
    return entries.filter(([cell, value]) => truth[cell] !== value)
  })
  const [cell] = cheapest(errorLists, (errors) => errors.length)?.[0] ?? []
  if (cell === undefined) return undefined
  return { text: `There is a mistake in ${cellName(gridOf(puzzle), cell)}.`, cells: [cell] }
}

function reasonerAfter(puzzle: Puzzle, entries: Entries): Reasoner {
  const reasoner = kindOf(puzzle).reason(puzzle)
  reasoner.apply({
    placed: entries.filter(([, value]) => value > 0),
    removed: entries.filter(([, value]) => value === 0).map(([cell]) => [cell, ~1]),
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

/** `entries` are what the player has committed to, where 0 rules a cell out. `values` is all that shows. */
export function hint(puzzle: Puzzle, entries: Entries, values: Values, budget: Budget): Hint {
  const mistake = mistakeIn(puzzle, entries, values, budget)
  const possible = stillPossible(reasonerAfter(puzzle, entries), budget)
  if (mistake) return { mistake, steps: [], possible }
  let steps: Step[] = []
  for (const step of stepsOf(reasonerAfter(puzzle, entries), budget)) {
    steps.push(step)
    if (step.placed.some(([cell, value]) => values[cell] !== value)) break
    // The player's board shows this much already.
    if (step.placed.length > 0) steps = []
  }
  return { steps, possible }
}
