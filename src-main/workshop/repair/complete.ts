import { Random } from '@shared/base/random'
import type { Puzzle } from '@shared/kinds'
import type { Advice, Suggestion } from '@shared/puzzles/advice'
import { rankOf, type Difficulty } from '@shared/puzzles/logic'
import { stopReason, type Budget } from '@main/solving/budget'
import { narrowed } from './narrowing'
import { nothingFound, refusal } from './obstacles'
import { Session } from './session'

const MOST_WORK = 20_000_000
/** Once there is a completion to fall back on, the difficulty asked gets this much. */
const STEERING_WORK = 4_000_000
const MOST_TRIES = 300

/** One try at drawing what is missing, with nothing else changed. */
export function completion(session: Session, difficulty?: Difficulty): Puzzle | null {
  const { original, repairer, random, budget } = session
  if (repairer.complete) return repairer.complete(original, session, difficulty)
  const drawn = new Set(session.cells)
  for (const cell of repairer.undrawn(original)) drawn.delete(cell)
  const strict = new Session(original, random, budget, drawn)
  const start = repairer.approach(original, strict)
  return start && narrowed(strict, start, 0)
}

/** Each completion that turns up within the work allowed. */
function* completions(session: Session, difficulty?: Difficulty): Generator<Suggestion> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    session.budget.spend(50 + session.cells.length)
    const finished = completion(session, difficulty)
    const proposal = finished && session.accept(finished)
    if (proposal) yield session.suggestion(proposal)
  }
}

function whyNot(session: Session, stopped?: string): string {
  return `${nothingFound(session, 'way to finish the board', stopped)} What is drawn may have to change.`
}

/** Draws the rest of a board round what is there, as near to `difficulty` as it can get. */
export function complete(
  puzzle: Puzzle,
  seed: number | string,
  difficulty: Difficulty | undefined,
  budget: Budget,
): Advice {
  const session = new Session(puzzle, new Random(seed), budget)
  const miss = (found: Suggestion) =>
    difficulty ? Math.abs(rankOf(found.difficulty ?? 'insane') - rankOf(difficulty)) : 0
  let best: Suggestion | undefined
  let fault: string | undefined
  const seek = (work: number, level: Difficulty | undefined) =>
    session.within(work, (share) => {
      for (const found of completions(share, level)) {
        if (!best || miss(found) < miss(best)) best = found
        if (!level || miss(best) === 0) return
      }
    })
  const stopped = stopReason(() => {
    fault = refusal(session)
    if (!fault) seek(MOST_WORK, undefined)
    if (best && miss(best) > 0) seek(STEERING_WORK, difficulty)
  })
  if (best?.cells.length === 0) return { suggestions: [], obstacle: 'Nothing is left to draw.' }
  return best
    ? { suggestions: [best] }
    : { suggestions: [], obstacle: fault ?? whyNot(session, stopped) }
}
