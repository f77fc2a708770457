import { namedByLetter } from '@shared/board/regions'
import type { Hint } from '@shared/puzzles/logic'
import { firstMistake } from '@shared/puzzles/mistakes'
import type { HintRequest } from '@shared/puzzles/playable'
import { reasonerOf } from '@main/kinds/reasoners'
import { Budget } from '@main/solving/budget'
import { nextSteps } from '@main/workshop/grade/next-steps'

/** A player waits no longer than this, and then gets the steps so far. */
const MOST_MS = 5000

/** A hint on a playable page, whose puzzle is proved to have no other answer. */
export function pageHint({ answer, position, letters, ...request }: HintRequest): Hint {
  const puzzle = namedByLetter(request.puzzle, letters)
  const mistake = firstMistake(puzzle, position, [answer])
  if (mistake) return { mistake, start: [], steps: [] }
  return nextSteps(reasonerOf(puzzle, { isUnique: true }), position, new Budget({ ms: MOST_MS }))
}
