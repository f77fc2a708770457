import { Random } from '@shared/base/random'
import type { Puzzle } from '@shared/kinds'
import type { Advice, Suggestion } from '@shared/puzzles/advice'
import { rankOf, type Difficulty } from '@shared/puzzles/logic'
import { hasDemands, demandsText, type Demands } from '@shared/puzzles/demands'
import { stopReason, type Budget } from '@main/solving/budget'
import { ladderFault, withDemandsRead } from '../demands/reading'
import { completion } from './completion'
import { nothingFound, refusal } from './obstacles'
import { concluded } from './repair'
import { Session, type Proposal } from './session'
import { editedToMeet, DEMANDS_WORK } from './steering'

const MOST_WORK = 20_000_000
/** A board of more cells than this gets more work, in proportion. */
const USUAL_AREA = 144
const KEEPING_WORK = 6_000_000
/** Once there is a completion to fall back on, the difficulty asked gets this much. */
const STEERING_WORK = 4_000_000
/** And once there is one of that difficulty, a tidier one gets this much. */
const TIDYING_WORK = 300_000
const MOST_TRIES = 300

/** Each completion that turns up within the work allowed. */
function* completions(session: Session, difficulty?: Difficulty): Generator<Proposal> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    session.budget.spend(50 + session.cells.length)
    const finished = completion(session, difficulty)
    const proposal = finished && session.accept(finished)
    if (proposal) yield proposal
  }
}

/** Edits what each completion has added, until one meets the demands. */
function completedToMeet(session: Session, demands: Demands): Suggestion | undefined {
  for (const start of completions(session, demands.difficulty)) {
    const made = editedToMeet(session, start, demands, (puzzle) => session.onlyAdds(puzzle))
    if (made) return session.suggestion(made)
  }
}

function whyNot(session: Session, what: string, stopped?: string): string {
  const isBlank = session.repairer.undrawn(session.original).length === session.cells.length
  const advice = isBlank ? 'A smaller board is easier.' : 'What is drawn may have to change.'
  return `${nothingFound(session, what, stopped)} ${advice}`
}

/**
 * Draws the rest of a board round what is there. It gets as near to a difficulty as it can, but
 * meets the other demands or gives nothing.
 */
export function complete(
  puzzle: Puzzle,
  seed: number | string,
  asked: Demands,
  budget: Budget,
  report: (advice: Advice) => void = () => {},
): Advice {
  const demands = withDemandsRead(asked, puzzle.kind)
  const { difficulty } = demands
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
  let unmet: string | undefined
  let ordered: Suggestion | undefined
  const seek = (
    work: number,
    level: Difficulty | undefined,
    isEnough: (found: Suggestion) => boolean,
  ) =>
    session.within(work, (share) => {
      for (const proposal of completions(share, level)) {
        const found = share.suggestion(proposal)
        if (!best || isBetter(found, best)) best = found
        if (isEnough(best)) return
      }
    })
  const stopped = stopReason(() => {
    fault = refusal(session)
    const scale = Math.max(1, session.cells.length / USUAL_AREA)
    if (!fault) seek(scale * (session.hasDesign ? KEEPING_WORK : MOST_WORK), undefined, () => true)
    unmet = best && ladderFault(best.puzzle, demands)
    if (!best || unmet) return
    if (hasDemands(demands)) {
      const onProgress = (searched: number) => report({ suggestions: [], searched })
      ordered = session.within(DEMANDS_WORK, (share) => completedToMeet(share, demands), onProgress)
      return
    }
    if (miss(best) > 0) seek(STEERING_WORK, difficulty, (found) => miss(found) === 0)
    if (best.roughness > 0) seek(TIDYING_WORK, difficulty, ({ roughness }) => roughness === 0)
  })
  if (!best) {
    const obstacle = fault ?? whyNot(session, 'way to finish the board', stopped)
    return concluded(session, { suggestions: [], obstacle })
  }
  const made = hasDemands(demands) ? ordered : best
  if (made?.cells.length === 0) return { suggestions: [], obstacle: 'Nothing is left to draw.' }
  if (made) return concluded(session, { suggestions: [made] })
  return {
    suggestions: [],
    obstacle: unmet
      ? `${unmet}.`
      : whyNot(session, `finished board that ${demandsText(demands)}`, stopped),
    compromise: { label: 'Without that', suggestion: best },
  }
}
