import type { Puzzle } from '@shared/kinds'
import { hasUncheckedRules, verdictOn } from '@shared/puzzles/house-rules'
import { DIFFICULTIES, rankOf, ungraded, type Grade, type Step } from '@shared/puzzles/logic'
import { provedVerdict, solutionsOf } from '@main/engines/solutions'
import { encodingOf, kindOf } from '@main/kinds'
import { BudgetSpent, type Budget } from '@main/solving/budget'
import { nextMove, type Reasoner } from '@main/solving/reasoning'
import { scoreOf, searchScore } from './score'

/** Each step as it is taken, with everything that it changed. */
export function* stepsOf(reasoner: Reasoner, budget: Budget): Generator<Step> {
  const { candidates } = reasoner
  const before = candidates.slice()
  for (let move; (move = nextMove(reasoner, budget));) {
    const { technique, deduction } = move
    const [text, figure] = [deduction.text(), deduction.figure?.()]
    reasoner.apply(deduction)
    const removed: Step['removed'] = []
    for (let cell = 0; cell < candidates.length; cell++) {
      if (before[cell] !== candidates[cell]) removed.push([cell, before[cell] & ~candidates[cell]])
    }
    before.set(candidates)
    yield {
      technique: technique.name,
      difficulty: technique.difficulty,
      score:
        1 + rankOf(technique.difficulty) + Math.min(deduction.effort ?? technique.effort, 0.99),
      text,
      cells: deduction.cells,
      ...(deduction.about && { about: deduction.about }),
      ...(figure && { figure }),
      placed: deduction.placed ?? [],
      removed,
    }
  }
}

export function grade(puzzle: Puzzle, budget: Budget): Grade {
  const { reason } = kindOf(puzzle)
  let reasoner = reason(puzzle)
  const result = ungraded([...reasoner.candidates])
  try {
    const checked = provedVerdict(encodingOf(puzzle), budget)
    const needsSolution = checked === 'unique' && hasUncheckedRules(puzzle)
    const [solution] = needsSolution ? solutionsOf(encodingOf(puzzle), 1, budget) : []
    Object.assign(result, verdictOn(puzzle, checked, solution))
    // An unchecked rule may change the others, and then no step could be trusted.
    if (checked === 'none' || result.checked) return result
    if (result.verdict === 'unique') reasoner = reason(puzzle, { isUnique: true })
    for (const step of stepsOf(reasoner, budget)) result.steps.push(step)
  } catch (error) {
    if (error instanceof BudgetSpent) return { ...result, stopped: error.message }
    throw error
  }
  if (result.verdict !== 'unique') return result
  const logical = reasoner.isSolved()
  const score = logical ? scoreOf(result.steps) : searchScore(puzzle)
  return { ...result, logical, score, difficulty: DIFFICULTIES[Math.floor(score) - 1] }
}
