import type { Advice } from '@shared/coauthor'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { cheapest } from '@shared/lists'
import { isSolved } from '@shared/puzzle'
import { Random } from '@shared/random'
import type { Attempt } from '../kinds/mender'
import { solutionsOf } from '../kinds/solutions'
import { stopReason, type Budget } from '../solving/budget'
import { Desk, type Proposal } from './desk'
import { narrowed, pruned } from './narrowing'
import { nothingFound, refusal } from './obstacles'
import { Shortlist, type Entry } from './shortlist'
import { uniqueStrokes } from './strokes'

// Effort is counted in work, so that a seed gives the same repairs on any machine.
const STROKES_WORK = 500_000
const FIRST_TRY_WORK = 300_000
const TRY_GROWTH = 2
const POLISHING_WORK = 1_000_000
/** A first repair that was slow to find earns this many times as long again. */
const POLISHING_SHARE = 2
const MOST_WORK = 40_000_000
const TRIES_PER_METHOD = 120
/** A draft's completion has this head start, before anything drawn is changed. */
const COMPLETING_START = 50_000
/** A repair cheaper than this is not worth rebuilding. */
const MANY = 4
/** How far past the cheapest repair another may go and still be worth showing. */
const SLACK = 2

/** One way to look for a repair. */
interface Method {
  run: (desk: Desk) => Puzzle | null
  isApt: () => boolean
  triesLeft: number
  spent: number
  /** The work allowed for its next try. */
  allowance: number
}

const needsSearch = ({ suggestion }: Entry) => +((suggestion.difficulty ?? 'insane') === 'insane')

const cheapestFirst = (a: Entry, b: Entry) =>
  a.proposal.cost - b.proposal.cost || needsSearch(a) - needsSearch(b)

class Repairer {
  readonly list: Shortlist
  private readonly isDraft: boolean

  constructor(
    private readonly desk: Desk,
    report: (advice: Advice) => void,
  ) {
    this.list = new Shortlist(cheapestFirst, report)
    this.isDraft = rulesOf(desk.original).problems(desk.original).length > 0
  }

  private get leastCost(): number {
    return this.list.entries[0]?.proposal.cost ?? Infinity
  }

  /** Gives the reason if there is no use in searching. */
  run(): string | undefined {
    const { desk } = this
    this.offer(desk.accept(desk.original, Infinity))
    if (this.leastCost === 0) return
    const fault = refusal(desk)
    if (fault) return fault
    if (desk.mender.undrawn(desk.original).length < 2) this.tryStrokes()
    if (this.leastCost >= (this.isDraft ? 0.5 : 2)) this.search()
  }

  private tryStrokes(): void {
    this.desk.within(STROKES_WORK, (share) =>
      uniqueStrokes(share, (edited) => {
        this.offer(share.accept(edited))
        return true
      }),
    )
  }

  /** The methods take turns, so that each gets an even share of the work. */
  private search(): void {
    const { budget } = this.desk
    const methods = this.methods()
    let mostWork = budget.spent + MOST_WORK
    while (budget.spent < mostWork && this.leastCost > 0) {
      const ready = methods.filter(({ isApt, triesLeft }) => triesLeft > 0 && isApt())
      const method = cheapest(ready, ({ spent }) => spent)
      if (!method) return
      method.triesLeft--
      const before = budget.spent
      const edited = this.desk.within(method.allowance, method.run)
      method.spent += budget.spent - before
      if (edited === undefined) method.allowance *= TRY_GROWTH
      const proposal = edited && this.desk.accept(edited)
      if (!proposal) continue
      if (this.leastCost === Infinity) {
        this.offer(proposal)
        mostWork = budget.spent + Math.max(POLISHING_WORK, POLISHING_SHARE * budget.spent)
      }
      this.offer(pruned(this.desk, proposal))
    }
  }

  private methods(): Method[] {
    const { original, mender, cells } = this.desk
    const method = (run: Method['run'], isApt: Method['isApt'], spent = 0): Method => ({
      run,
      isApt,
      triesLeft: TRIES_PER_METHOD,
      spent,
      allowance: FIRST_TRY_WORK + Math.min(cells.length, 1000) ** 2,
    })
    const narrow = (desk: Desk, start: Attempt<Puzzle> | null) =>
      start && narrowed(desk, start, Math.min(1.3 * this.leastCost + SLACK, cells.length))
    const rebuild = (desk: Desk, start: Attempt<Puzzle> | null) => {
      const puzzle = start && mender.rebuild?.(start, original, desk)
      return puzzle ? narrowed(desk, { ...start, puzzle }, Infinity) : null
    }
    return [
      method(
        (desk) => mender.complete(original, desk),
        () => this.isDraft,
        -COMPLETING_START,
      ),
      method(
        (desk) => rebuild(desk, this.fresh(desk)),
        () => !!mender.rebuild && this.leastCost > MANY,
      ),
      method(
        (desk) => narrow(desk, this.fresh(desk)),
        () => true,
      ),
      method(
        (desk) => narrow(desk, this.revised(desk)),
        () => this.leastCost < Infinity,
      ),
    ]
  }

  private fresh(desk: Desk): Attempt<Puzzle> | null {
    return (
      (!this.isDraft && this.withAnswer(desk, desk.original)) ||
      desk.mender.approach(desk.original, desk)
    )
  }

  /** One of the best repairs with a few of its changes taken back, to be made good another way. */
  private revised(desk: Desk): Attempt<Puzzle> | null {
    const { proposal } = desk.random.pick(this.list.entries.slice(0, 3))
    const changes = desk.random.shuffled(proposal.changes.filter(({ weight }) => weight > 0))
    const puzzle = changes
      .slice(0, 2 + desk.random.below(3))
      .reduce((edited, change) => change.undo(edited) ?? edited, proposal.puzzle)
    return this.withAnswer(desk, puzzle)
  }

  private withAnswer(
    { pinned, mender, random, budget }: Desk,
    puzzle: Puzzle,
  ): Attempt<Puzzle> | null {
    if (pinned)
      return isSolved(puzzle, this.desk.values(pinned)) ? { puzzle, answer: pinned } : null
    const answer =
      mender.randomSolution(puzzle, random, budget) ?? solutionsOf(puzzle, 1, budget)[0]
    return answer ? { puzzle, answer } : null
  }

  private offer(proposal: Proposal | null): void {
    const { list } = this
    if (!proposal || proposal.cost > this.leastCost + SLACK) return
    if (list.isFull && list.entries.every((entry) => entry.proposal.cost <= proposal.cost)) return
    const entry = list.graded(proposal, this.desk)
    if (!entry) return
    list.entries = list.entries.filter((other) => other.proposal.cost <= proposal.cost + SLACK)
    list.add(entry)
  }
}

/** The smallest edits found that make a puzzle unique and finished. One that is so gets itself. */
export function repair(
  puzzle: Puzzle,
  seed: number | string,
  budget: Budget,
  report: (advice: Advice) => void = () => {},
): Advice {
  const desk = new Desk(puzzle, new Random(seed), budget)
  const repairer = new Repairer(desk, report)
  let fault: string | undefined
  const stopped = stopReason(() => (fault = repairer.run()))
  const { advice } = repairer.list
  if (advice.suggestions.length > 0) return advice
  return { ...advice, obstacle: fault ?? nothingFound(desk, 'repair', stopped) }
}
