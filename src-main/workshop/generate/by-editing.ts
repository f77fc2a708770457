import { sameList } from '@shared/base/lists'
import type { Puzzle } from '@shared/kinds'
import { unusualOptions } from '@shared/puzzles/generation'
import { featuresOf } from '@shared/puzzles/puzzle'
import type { PuzzleGenerator } from '@main/interfaces/generator'
import { ladderFault } from '../demands/reading'
import { STEERING } from '../repair/limits'
import { Session } from '../repair/session'
import { editedToMeet } from '../repair/steering'

/** No more of the board than this is changed, so that it keeps the look that its generator gave it. */
const MOST_CHANGED = 0.2

/** Meets demands for a generator that knows only levels, by editing what it makes. */
export function byEditing(usual: PuzzleGenerator<Puzzle>): PuzzleGenerator<Puzzle> {
  return {
    ...usual,
    allowance: (request) => Math.max(2 * usual.allowance(request), STEERING.work),
    attempt(request, random, budget) {
      const made = usual.attempt(request, random, budget)
      const fault = made && ladderFault(made, request)
      if (fault) throw new Error(fault)
      if (!made || unusualOptions(request, usual.keptByEdits).length > 0) return made
      const session = new Session(made, random, budget)
      const start = session.accept(made)
      const allows = (puzzle: Puzzle, cost: number) =>
        cost <= MOST_CHANGED * session.cells.length &&
        sameList(featuresOf(puzzle), featuresOf(made))
      return (start && editedToMeet(session, start, request, allows)?.puzzle) ?? null
    },
  }
}
