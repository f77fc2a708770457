import { messageOf } from '@shared/base/words'
import type { Solution } from '@shared/board/values'
import type { CheckOptions } from '@shared/jobs/jobs'
import type { Puzzle } from '@shared/kinds'
import { verdictOn } from '@shared/puzzles/house-rules'
import type { Judgement, Verdict } from '@shared/puzzles/verdict'
import type { Engine } from '@main/engines/engine'
import { encodingOf } from '@main/kinds'
import type { Budget } from '@main/solving/budget'

function verdictOf(found: number, exhausted: boolean): Verdict {
  if (found > 1) return 'multiple'
  if (!exhausted) return 'unknown'
  return found === 1 ? 'unique' : 'none'
}

/** Counts a puzzle's solutions. Whatever stops the engine, the verdict is only what was proved. */
export async function judge(
  puzzle: Puzzle,
  engine: Engine,
  { limit, keep, presolve = true }: CheckOptions,
  budget: Budget,
  onMultiple?: (judgement: Judgement) => void,
): Promise<Judgement> {
  const started = performance.now()
  // Even a limit of one takes a second search to earn a verdict.
  const sought = Math.max(2, limit)
  const solutions: Solution[] = []
  let found = 0
  let first: Solution | undefined
  const judgement = (exhausted: boolean): Judgement => ({
    ...verdictOn(puzzle, verdictOf(found, exhausted), first),
    count: Math.min(found, limit),
    exact: exhausted,
    solutions,
    ms: performance.now() - started,
  })
  const visit = (solution: Solution) => {
    first ??= solution
    if (++found <= Math.min(keep, limit)) solutions.push(solution)
    if (found === 2 && sought > 2) onMultiple?.(judgement(false))
    return found < sought
  }
  try {
    const running = engine(encodingOf(puzzle), { budget, limit: sought, visit, presolve })
    if (running) await running
    return judgement(found < sought)
  } catch (error) {
    return { ...judgement(false), stopped: messageOf(error) }
  }
}
