import type { Explanation } from '@shared/coauthor'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { solutionsOf } from '../kinds/solutions'
import type { Budget } from '../solving/budget'

const MOST = 2000

export function explain(puzzle: Puzzle, budget: Budget): Explanation {
  const all = solutionsOf(puzzle, MOST, budget).map((each) => rulesOf(puzzle).values(puzzle, each))
  if (all.length === 0) return { verdict: 'none', text: 'There is no solution.' }
  if (all.length === 1) return { verdict: 'unique', text: 'There is exactly one solution.' }
  const seen = all[0].map((_, cell) => all.reduce((mask, values) => mask | (1 << values[cell]), 0))
  const used = seen.reduce((a, b) => a | b)
  const undecided = seen.map((mask) => (all.length < MOST ? 0 : used & ~mask))
  return {
    verdict: 'multiple',
    text: 'There are several solutions.',
    ambiguity: { seen, undecided },
  }
}
