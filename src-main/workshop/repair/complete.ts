import { Random } from '@shared/base/random'
import type { Puzzle } from '@shared/kinds'
import type { Advice, Suggestion } from '@shared/puzzles/advice'
import { rankOf, type Difficulty } from '@shared/puzzles/logic'
import { stopReason, type Budget } from '@main/solving/budget'
import { completion } from './completion'
import { nothingFound, refusal } from './obstacles'
import { concluded } from './repair'
import { Session } from './session'

const MOST_WORK = 20_000_000
const KEEPING_WORK = 6_000_000
/** Once there is a completion to fall back on, the difficulty asked gets this much. */
const STEERING_WORK = 4_000_000
/** And once there is one of that difficulty, a tidier one gets this much. */
const TIDYING_WORK = 300_000
const MOST_TRIES = 300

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
  // With no difficulty asked, any will do that needs no guess.
  const miss = ({ difficulty: found }: Suggestion) =>
    difficulty
      ? Math.abs(rankOf(found ?? 'insane') - rankOf(difficulty))
      : +((found ?? 'insane') === 'insane')
  const isBetter = (a: Suggestion, b: Suggestion) =>
    (miss(a) - miss(b) || a.roughness - b.roughness) < 0
  let best: Suggestion | undefined
  let fault: string | undefined
  const seek = (
    work: number,
    level: Difficulty | undefined,
    isEnough: (found: Suggestion) => boolean,
  ) =>
    session.within(work, (share) => {
      for (const found of completions(share, level)) {
        if (!best || isBetter(found, best)) best = found
        if (isEnough(best)) return
      }
    })
  const stopped = stopReason(() => {
    fault = refusal(session)
    if (!fault) seek(session.hasDesign ? KEEPING_WORK : MOST_WORK, undefined, () => true)
    if (best && miss(best) > 0) seek(STEERING_WORK, difficulty, (found) => miss(found) === 0)
    if (best && best.roughness > 0)
      seek(TIDYING_WORK, difficulty, ({ roughness }) => roughness === 0)
  })
  if (best?.cells.length === 0) return { suggestions: [], obstacle: 'Nothing is left to draw.' }
  if (best) return concluded(session, { suggestions: [best] })
  return concluded(session, { suggestions: [], obstacle: fault ?? whyNot(session, stopped) })
}
