import { kindOf } from '@main/kinds'
import { solveByLogic } from '@main/solving/reasoning'
import { runInline } from '@main/jobs/inline'

export const judged = (puzzle, options = {}) =>
  runInline('check', {
    puzzle,
    options: { engine: 'auto', limit: 2, keep: 2, timeoutMs: 60_000, ...options },
  })

export const sorted = (solutions) => solutions.map(String).sort()

export async function allSolutions(puzzle, options = {}) {
  const { solutions, exact, stopped } = await judged(puzzle, { limit: 1e6, keep: 1e6, ...options })
  if (!exact) throw new Error(`The search stopped: ${stopped}`)
  return solutions
}

/** A unique puzzle's difficulty, without the steps. Whatever is past extreme is insane. */
export const difficultyOf = (puzzle, budget) =>
  solveByLogic(kindOf(puzzle).reason(puzzle, { isUnique: true }), budget, 'extreme') ?? 'insane'

/** Each step of a grade, with the candidates that it starts from. */
export function* positionsOf({ start, steps }) {
  const candidates = [...start]
  for (const step of steps) {
    yield [[...candidates], step]
    for (const [cell, lost] of step.removed) candidates[cell] &= ~lost
  }
}
