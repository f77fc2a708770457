import type { Advice, Suggestion } from '@shared/coauthor'
import type { Puzzle } from '@shared/kinds'
import { rankOf, type Difficulty } from '@shared/logic'
import { Random } from '@shared/random'
import { stopReason, type Budget } from '../solving/budget'
import { Desk } from './desk'
import { nothingFound, refusal } from './obstacles'

const MOST_WORK = 20_000_000
/** Once there is a completion to fall back on, the difficulty asked gets this much. */
const STEERING_WORK = 4_000_000
const MOST_TRIES = 300

/** Each completion that turns up within the work allowed. */
function* completions(desk: Desk, difficulty?: Difficulty): Generator<Suggestion> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    desk.budget.spend(50 + desk.cells.length)
    const finished = desk.mender.complete(desk.original, desk, difficulty)
    const proposal = finished && desk.accept(finished)
    if (proposal) yield desk.suggestion(proposal)
  }
}

function whyNot(desk: Desk, stopped?: string): string {
  return `${nothingFound(desk, 'way to finish the board', stopped)} What is drawn may have to change.`
}

/** Draws the rest of a board round what is there, as near to `difficulty` as it can get. */
export function complete(
  puzzle: Puzzle,
  seed: number | string,
  difficulty: Difficulty | undefined,
  budget: Budget,
): Advice {
  const desk = new Desk(puzzle, new Random(seed), budget)
  const miss = (found: Suggestion) =>
    difficulty ? Math.abs(rankOf(found.difficulty ?? 'insane') - rankOf(difficulty)) : 0
  let best: Suggestion | undefined
  let fault: string | undefined
  const seek = (work: number, level: Difficulty | undefined) =>
    desk.within(work, (share) => {
      for (const found of completions(share, level)) {
        if (!best || miss(found) < miss(best)) best = found
        if (!level || miss(best) === 0) return
      }
    })
  const stopped = stopReason(() => {
    fault = refusal(desk)
    if (!fault) seek(MOST_WORK, undefined)
    if (best && miss(best) > 0) seek(STEERING_WORK, difficulty)
  })
  if (best?.cells.length === 0) return { suggestions: [], obstacle: 'Nothing is left to draw.' }
  return best
    ? { suggestions: [best] }
    : { suggestions: [], obstacle: fault ?? whyNot(desk, stopped) }
}
