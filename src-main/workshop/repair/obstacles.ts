import { capitalized, listed, plural } from '@shared/base/words'
import type { Puzzle } from '@shared/kinds'
import { houseRulesOf, settersAnswerOf, unreadKeyFaults } from '@shared/puzzles/house-rules'
import { isSolved } from '@shared/puzzles/puzzle'
import { TIMED_OUT } from '@shared/puzzles/verdict'
import { provedVerdict } from '@main/engines/solutions'
import { regionsOf } from '@main/families/regions/painting'
import { partsOfType, type Part } from '@main/interfaces/explainer'
import { solutionWith } from '@main/interfaces/kind'
import { encodingOf, kindOf } from '@main/kinds'
import type { Budget } from '@main/solving/budget'
import { ClashFinder } from '../explain/clash'
import { ASKING } from './limits'
import type { Session } from './session'

/** Why the parts that cannot be changed are impossible by themselves, if they are. */
function fixedPartsFault({ original, locked, budget }: Session): string | undefined {
  const explainer = kindOf(original).explainer
  const isImpossible = (parts: Part[]) =>
    budget.attempt(
      { work: ASKING.work },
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

/** The regions, each with its name and number. */
export const regionPartsOf = (puzzle: Puzzle) =>
  partsOfType(kindOf(puzzle).explainer.parts(puzzle), 'region').map((part) => ({
    ...part,
    region: regionsOf(puzzle)[part.cells[0]] ?? -1,
  }))

export const keptParts = ({ original, kept }: Session) =>
  regionPartsOf(original).filter(({ region }) => kept.includes(region))

/** Which of the puzzle's parts clash, and why, if it is soon proved impossible. */
export function clashIn(puzzle: Puzzle, budget: Budget) {
  return budget.attempt({ work: ASKING.clashWork }, (share) => {
    if (provedVerdict(encodingOf(puzzle), share) !== 'none') return undefined
    const finder = new ClashFinder(puzzle)
    finder.shrink(share, () => {})
    const { text, clash } = finder.findings
    return { reason: text[0].toLowerCase() + text.slice(1, -1), parts: clash.parts }
  })
}

export function keptClash(session: Session) {
  const { original, budget } = session
  return clashIn(kindOf(original).explainer.cutTo(original, keptParts(session)), budget)
}

function designFault(session: Session): string | undefined {
  const { original, repairer, kept, budget } = session
  const check = <T>(task: (share: Budget) => T) => budget.attempt({ work: ASKING.clashWork }, task)
  const fault = check((share) => repairer.design?.fault?.(original, share))
  if (fault) return `${fault.text}.`
  const reason =
    kept.length > 0 &&
    (keptClash(session)?.reason ?? check((share) => repairer.keptFault?.(original, share)))
  return reason ? `The kept shapes are impossible as drawn: ${reason}.` : undefined
}

/** Only an answer that the setter vouches for is known to keep a rule that no solver reads. */
function uncheckedFault(session: Session): string | undefined {
  const { original } = session
  const [unread] = unreadKeyFaults(original)
  if (unread) return `${unread}.`
  if (!houseRulesOf(original)) return undefined
  const answer = settersAnswerOf(original)
  if (!answer) return 'Regent cannot check house rules. Pin an answer that keeps them.'
  if (!isSolved(original, session.values(answer)))
    return 'The pinned answer breaks the checked rules, and Regent cannot check house rules.'
}

/** What rules out any suggestion, where that is known without searching. */
export function refusal(session: Session): string | undefined {
  const { original, repairer, locked, pinned, cells } = session
  const unchecked = uncheckedFault(session)
  if (unchecked) return unchecked
  const blank = repairer.undrawn(original).filter((cell) => locked.has(cell))
  if (blank.length > 0)
    return `${plural(blank.length, 'locked cell is', 'locked cells are')} blank, so the board cannot be finished.`
  if (pinned && !repairer.allows(original, pinned))
    return 'The pinned solution breaks the rules, whatever is drawn. Unpin it.'
  const isAllLocked = cells.every((cell) => locked.has(cell))
  return (
    fixedPartsFault(session) ??
    designFault(session) ??
    (isAllLocked ? 'Every cell is locked.' : undefined)
  )
}

/** Says that a search found no `what`, and what hemmed it in. */
export function nothingFound(
  { locked, pinned, kept: shapes, repairer }: Session,
  what: string,
  stopped?: string,
): string {
  const kept = [
    shapes.length > 0 &&
      (shapes.length > 1 ? `the ${shapes.length} kept shapes` : 'the kept shape'),
    repairer.design?.name,
    locked.size > 0 && `the ${plural(locked.size, 'locked cell')}`,
    pinned && 'the pinned solution',
  ].filter((each) => typeof each === 'string')
  const keeping = kept.length > 0 ? ` that keeps ${listed(kept)}` : ''
  return `No ${what} was found${keeping}${stopped === TIMED_OUT ? ' before time ran out' : ''}.`
}
