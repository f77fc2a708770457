import type { Puzzle } from '@shared/kinds'
import type { Difficulty } from '@shared/puzzles/logic'
import { narrowed } from './narrowing'
import { Session } from './session'

const SOLUTIONS_CONSULTED = 50

/** One try at drawing what is missing, with nothing else changed. */
export function completion(session: Session, difficulty?: Difficulty): Puzzle | null {
  const { original, repairer, pinned, random } = session
  const puzzle = repairer.complete(original, session, difficulty)
  if (!puzzle || !repairer.design) return puzzle
  // Mirroring what was drawn for one side may leave rivals, which further free edits rule out.
  const answer = pinned ?? random.pick(session.count(puzzle, SOLUTIONS_CONSULTED).solutions)
  if (!answer || !session.onlyAdds(puzzle)) return null
  return narrowed(session, { puzzle, answer }, session.costOf(puzzle))
}
