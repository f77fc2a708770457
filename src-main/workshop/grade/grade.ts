import type { Solution } from '@shared/board/values'
import type { Puzzle } from '@shared/kinds'
import { verdictOn } from '@shared/puzzles/house-rules'
import { DIFFICULTIES, ungraded, type Ceiling, type Grade, type Reach } from '@shared/puzzles/logic'
import { solutionsOf, verdictFrom } from '@main/engines/solutions'
import { encodingOf, kindOf } from '@main/kinds'
import { BudgetSpent, stopReason, type Budget } from '@main/solving/budget'
import type { Proved } from '@main/solving/reasoning'
import { scoreOf, searchScore } from './score'
import { stepsOf } from './steps'

/** How far logic goes up to a ceiling. It needs no verdict, and so is as quick on a draft. */
export function reach(puzzle: Puzzle, budget: Budget, ceiling: Ceiling, proved?: Proved): Reach {
  const reasoner = kindOf(puzzle).reason(puzzle, proved)
  const { start, steps } = ungraded([...reasoner.candidates])
  const stopped = stopReason(() => {
    for (const step of stepsOf(reasoner, budget, ceiling)) steps.push(step)
  })
  const logical = reasoner.isSolved()
  return {
    start,
    steps,
    logical,
    isBroken: !logical && reasoner.isOver(),
    ...(stopped && { stopped }),
  }
}

/**
 * With a ceiling it gives the steps that far, and a difficulty only if they finish the board. `found`
 * is what a search for two solutions gave, if one has been made already.
 */
export function grade(
  puzzle: Puzzle,
  budget: Budget,
  ceiling?: Ceiling,
  found?: Solution[],
): Grade {
  const blank = () => ungraded([...kindOf(puzzle).reason(puzzle).candidates])
  try {
    const solutions = found ?? solutionsOf(encodingOf(puzzle), 2, budget)
    const judgement = verdictOn(puzzle, verdictFrom(solutions), solutions[0])
    const isUnique = judgement.verdict === 'unique'
    // An unchecked rule may change the others, and then no step could be trusted.
    if (judgement.checked || (judgement.verdict === 'none' && !ceiling))
      return { ...blank(), ...judgement }
    const { start, steps, logical, stopped } = reach(puzzle, budget, ceiling ?? 'insane', {
      isUnique,
    })
    const result = { ...ungraded(start), ...judgement, steps, ...(stopped && { stopped }) }
    if (!isUnique || stopped || (ceiling && !logical)) return result
    const score = logical ? scoreOf(steps) : searchScore(puzzle)
    return { ...result, logical, score, difficulty: DIFFICULTIES[Math.floor(score) - 1] }
  } catch (error) {
    if (error instanceof BudgetSpent) return { ...blank(), stopped: error.message }
    throw error
  }
}
