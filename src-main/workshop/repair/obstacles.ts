import { capitalized, listed, plural } from '@shared/base/words'
import { TIMED_OUT } from '@shared/puzzles/verdict'
import type { Part } from '@main/interfaces/explainer'
import { solutionWith } from '@main/interfaces/kind'
import { kindOf } from '@main/kinds'
import type { Session } from './session'

const CHECK_WORK = 100_000

/** Why the parts that cannot be changed are impossible by themselves, if they are. */
function fixedPartsFault({ original, locked, budget }: Session): string | undefined {
  const explainer = kindOf(original).explainer
  const isImpossible = (parts: Part[]) =>
    budget.attempt(
      { work: CHECK_WORK },
      (share) => !solutionWith(kindOf(original), original, parts, share),
    )
  if (isImpossible([])) {
    const reason = explainer.reason?.(explainer.cutTo(original, []), [], original)
    return `${capitalized(reason ?? 'no board of this size has a solution')}.`
  }
  // A locked region can still grow, and a cage is held by a lock on any of its cells.
  const firm = explainer
    .parts(original)
    .filter(({ type, cells }) => type !== 'region' && cells.some((cell) => locked.has(cell)))
  if (firm.length > 0 && isImpossible(firm))
    return 'What is locked has no solution by itself. Unlock some of it.'
}

/** What rules out any suggestion, where that is known without searching. */
export function refusal(session: Session): string | undefined {
  const { original, repairer, locked, pinned, cells } = session
  const blank = repairer.undrawn(original).filter((cell) => locked.has(cell))
  if (blank.length > 0)
    return `${plural(blank.length, 'locked cell is', 'locked cells are')} blank, so the board cannot be finished.`
  if (pinned && !repairer.allows(original, pinned))
    return 'The pinned solution breaks the rules, whatever is drawn. Unpin it.'
  const isAllLocked = cells.every((cell) => locked.has(cell))
  return fixedPartsFault(session) ?? (isAllLocked ? 'Every cell is locked.' : undefined)
}

/** Says that a search found no `what`, and what hemmed it in. */
export function nothingFound({ locked, pinned }: Session, what: string, stopped?: string): string {
  const kept = [
    ...(locked.size > 0 ? [`the ${plural(locked.size, 'locked cell')}`] : []),
    ...(pinned ? ['the pinned solution'] : []),
  ]
  const keeping = kept.length > 0 ? ` that keeps ${listed(kept)}` : ''
  return `No ${what} was found${keeping}${stopped === TIMED_OUT ? ' before time ran out' : ''}.`
}
