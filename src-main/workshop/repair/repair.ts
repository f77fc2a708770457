import { cheapest } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Advice, Suggestion } from '@shared/puzzles/advice'
import type { Demands } from '@shared/puzzles/demands'
import { hasUncheckedRules } from '@shared/puzzles/house-rules'
import { isSolved } from '@shared/puzzles/puzzle'
import { solutionsOf } from '@main/engines/solutions'
import type { Attempt } from '@main/interfaces/repairer'
import { encodingOf } from '@main/kinds'
import { stopReason, type Budget } from '@main/solving/budget'
import { ladderFault, withDemandsRead } from '../demands/reading'
import { compromiseFor } from './compromise'
import { REPAIRING, STROKES, STEERING, FIRST_FIND } from './limits'
import { localFixes } from './local-fixes'
import { completion, narrowed, pruned } from './narrowing'
import { noteOn } from './notes'
import { nothingFound, refusal } from './obstacles'
import { Session, type Proposal } from './session'
import { Shortlist, type Entry, type Report } from './shortlist'
import { editsThatMeet, isOrdered, meets, orderText } from './steering'
import { uniqueStrokes } from './strokes'

/** One way to look for a repair. */
interface Method {
  run: (session: Session) => Puzzle | null
  isApt: () => boolean
  triesLeft: number
  spent: number
  /** The work allowed for its next try. */
  allowance: number
}

const needsSearch = ({ suggestion }: Entry) => +((suggestion.difficulty ?? 'insane') === 'insane')

const cheapestFirst = (a: Entry, b: Entry) =>
  a.proposal.cost - b.proposal.cost || needsSearch(a) - needsSearch(b)

class RepairSearch {
  readonly list: Shortlist
  private readonly isDraft: boolean

  constructor(
    private readonly session: Session,
    report?: Report,
  ) {
    this.list = new Shortlist(cheapestFirst, report)
    this.isDraft = rulesOf(session.original).problems(session.original).length > 0
  }

  private get leastCost(): number {
    return this.list.entries[0]?.proposal.cost ?? Infinity
  }

  /** Gives the reason if there is no use in searching. */
  run(): string | undefined {
    const { session } = this
    this.offer(session.accept(session.original, Infinity))
    if (this.leastCost === 0) return
    const fault = refusal(session)
    if (fault) return fault
    if (session.repairer.undrawn(session.original).length < 2)
      session.within(STROKES.work, (share) => {
        for (const { edited } of uniqueStrokes(share)) this.offer(share.accept(edited))
      })
    if (this.leastCost >= (this.isDraft ? 0.5 : 2)) this.search()
  }

  /** The methods take turns, so that each gets an even share of the work. */
  private search(): void {
    const { budget } = this.session
    const methods = this.methods()
    let mostWork = budget.spent + this.session.firstFindWork
    while (budget.spent < mostWork && this.leastCost > 0) {
      const ready = methods.filter(({ isApt, triesLeft }) => triesLeft > 0 && isApt())
      const method = cheapest(ready, ({ spent }) => spent)
      if (!method) return
      method.triesLeft--
      const before = budget.spent
      const edited = this.session.within(method.allowance, method.run)
      method.spent += budget.spent - before
      if (edited === undefined) method.allowance *= 2
      const proposal = edited && this.session.accept(edited)
      if (!proposal) continue
      if (this.leastCost === Infinity) {
        this.offer(proposal)
        mostWork = budget.spent + Math.max(REPAIRING.polishingWork, 2 * budget.spent)
      }
      this.offer(pruned(this.session, proposal))
    }
  }

  private methods(): Method[] {
    const { original, repairer, cells } = this.session
    const method = (run: Method['run'], isApt: Method['isApt'], spent = 0): Method => ({
      run,
      isApt,
      triesLeft: REPAIRING.tries,
      spent,
      allowance: REPAIRING.firstTryWork + Math.min(cells.length, 1000) ** 2,
    })
    const narrow = (session: Session, start: Attempt<Puzzle> | null) => {
      const mostCost = Math.min(1.3 * this.leastCost + REPAIRING.slack, cells.length)
      return start && narrowed(session, start, mostCost)
    }
    const revise = (session: Session) => narrow(session, this.revised(session))
    const rebuild = (session: Session) => {
      const start = this.fresh(session)
      const rebuilt = start && repairer.rebuild?.(start, original, session)
      return rebuilt ? narrowed(session, rebuilt, Infinity) : null
    }
    const waits = repairer.buildsDrafts && repairer.undrawn(original).length > REPAIRING.cheap
    const mayEdit = () =>
      !waits || this.leastCost < Infinity || this.session.budget.spent > FIRST_FIND.designWork
    return [
      method(completion, () => this.isDraft, -REPAIRING.headStart),
      method(rebuild, () => !!repairer.rebuild && this.leastCost > REPAIRING.cheap),
      method((session) => narrow(session, this.fresh(session)), mayEdit),
      method(revise, () => this.leastCost < Infinity),
    ]
  }

  private fresh(session: Session): Attempt<Puzzle> | null {
    return (
      (!this.isDraft && this.withAnswer(session, session.original)) ||
      session.repairer.approach(session.original, session)
    )
  }

  /** One of the best repairs with a few of its changes taken back, to be made good another way. */
  private revised(session: Session): Attempt<Puzzle> | null {
    const { proposal } = session.random.pick(this.list.entries.slice(0, 3))
    const changes = session.random.shuffled(proposal.changes.filter(({ weight }) => weight > 0))
    const puzzle = changes
      .slice(0, 2 + session.random.below(3))
      .reduce((edited, change) => change.undo(edited) ?? edited, proposal.puzzle)
    return this.withAnswer(session, puzzle)
  }

  private withAnswer(session: Session, puzzle: Puzzle): Attempt<Puzzle> | null {
    const { pinned, repairer, random, budget } = session
    if (repairer.design) return repairer.approach(puzzle, session)
    if (pinned) return isSolved(puzzle, session.values(pinned)) ? { puzzle, answer: pinned } : null
    const answer =
      repairer.randomSolution(puzzle, random, budget) ??
      solutionsOf(encodingOf(puzzle), 1, budget)[0]
    return answer ? { puzzle, answer } : null
  }

  private offer(proposal: Proposal | null): void {
    const { list } = this
    if (!proposal || proposal.cost > this.leastCost + REPAIRING.slack) return
    if (list.isFull && list.entries.every((entry) => entry.proposal.cost <= proposal.cost)) return
    const entry = list.graded(proposal, this.session)
    if (!entry) return
    list.entries = list.entries.filter(
      (other) => other.proposal.cost <= proposal.cost + REPAIRING.slack,
    )
    list.add(entry)
  }
}

function searched(session: Session, report?: Report): Advice {
  const search = new RepairSearch(session, report)
  let fault: string | undefined
  const stopped = stopReason(() => (fault = search.run()))
  const { advice } = search.list
  if (advice.suggestions.length > 0) return advice
  return { ...advice, obstacle: fault ?? nothingFound(session, 'repair', stopped) }
}

/** Adds what had to give way or, if nothing was found, the nearest thing to the design. */
export function concluded(session: Session, advice: Advice): Advice {
  const [best] = advice.suggestions
  if (!best) return { ...advice, ...compromiseFor(session, (other) => searched(other).suggestions) }
  const note = noteOn(session, best.puzzle)
  return note ? { ...advice, note } : advice
}

/** Of some repairs, those that meet the order, or else what further edits to them can. */
function toOrder(session: Session, advice: Advice, demands: Demands, report?: Report): Advice {
  const list = new Shortlist(cheapestFirst, report)
  const [nearest] = advice.suggestions
  if (!nearest) return advice
  const offer = (proposal: Proposal | null, share: Session) => {
    const entry = list.graded(proposal, share)
    if (entry) list.add(entry)
  }
  const unmet = ladderFault(nearest.puzzle, demands)
  const search = (share: Session) => {
    const starts = advice.suggestions.flatMap(({ puzzle }) => share.accept(puzzle, Infinity) ?? [])
    for (const start of starts) if (meets(share, start.puzzle, demands)) offer(start, share)
    const walks = starts.map((start) => editsThatMeet(share, start, demands))
    for (let turn = 0; list.entries.length === 0; turn++)
      offer(walks[turn % walks.length].next().value, share)
  }
  const onProgress = (searched: number) => report?.({ ...list.advice, searched })
  const stopped = unmet ?? stopReason(() => session.within(STEERING.work, search, onProgress))
  if (list.entries.length > 0) return list.advice
  const wanted = `repair that ${orderText(session.original, demands)}`
  return {
    suggestions: [],
    obstacle: unmet ? `${unmet}.` : nothingFound(session, wanted, stopped),
    ...(nearest.cells.length > 0 && { compromise: { label: 'Without that', suggestion: nearest } }),
  }
}

/**
 * The smallest edits found that make a puzzle unique and finished, with the solve path that the
 * demands and its marks ask for. One that is so gets itself.
 */
export function repair(
  puzzle: Puzzle,
  seed: number | string,
  budget: Budget,
  report?: Report,
  asked: Demands = {},
): Advice {
  const session = new Session(puzzle, new Random(seed), budget)
  const demands = withDemandsRead(asked, puzzle.kind)
  if (!isOrdered(puzzle, demands)) return concluded(session, searched(session, report))
  return toOrder(session, concluded(session, searched(session)), demands, report)
}

/** The same, except that an impossible board that is half drawn gets small fixes, and stays a draft. */
export function mend(
  puzzle: Puzzle,
  seed: number | string,
  budget: Budget,
  report?: Report,
): Advice {
  const session = new Session(puzzle, new Random(seed), budget)
  let suggestions: Suggestion[] = []
  stopReason(() => {
    const { exact } = session.count(puzzle, 1)
    if (exact && !hasUncheckedRules(puzzle)) suggestions = localFixes(session)
  })
  return suggestions.length > 0 ? { suggestions } : repair(puzzle, seed, budget, report)
}
