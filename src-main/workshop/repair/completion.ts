import type { Puzzle } from '@shared/kinds'
import type { Difficulty } from '@shared/puzzles/logic'
import { narrowed } from './narrowing'
import { Session } from './session'

const SOLUTIONS_CONSULTED = 50

/** Mirroring what was drawn for one side may leave rivals, which further free edits rule out. */
function narrowedToDesign(
  session: Session,
  puzzle: Puzzle,
  difficulty?: Difficulty,
): Puzzle | null {
  const { repairer, pinned, random } = session
  const { solutions } = session.count(puzzle, SOLUTIONS_CONSULTED)
  const answer =
    pinned ??
    random
      .shuffled(solutions)
      .find((each) => repairer.design?.suits?.({ puzzle, answer: each }) ?? true)
  const cost = session.costOf(puzzle)
  const unique = answer && session.onlyAdds(puzzle) && narrowed(session, { puzzle, answer }, cost)
  const sole = unique && session.soleSolution(unique)
  if (!unique || !sole) return null
  return repairer.design?.refined?.({ puzzle: unique, answer: sole }, session, difficulty) ?? unique
}

/** One try at drawing what is missing, with nothing else changed. */
export function completion(session: Session, difficulty?: Difficulty): Puzzle | null {
  const { original, repairer, random, budget } = session
  if (repairer.complete) {
    const drawn = repairer.complete(original, session, difficulty)
    return drawn && repairer.design ? narrowedToDesign(session, drawn, difficulty) : drawn
  }
  const fixed = new Set(session.cells)
  for (const cell of repairer.undrawn(original)) fixed.delete(cell)
  const strict = new Session(original, random, budget, fixed)
  const start = repairer.approach(original, strict)
  return start && narrowed(strict, start, 0)
}
