import type { Advice } from '@shared/coauthor'
import { rulesOf, type Puzzle } from '@shared/kinds'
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
const TRY_GROWTH = 1.5
const PRUNING_WORK = 3_000_000
const POLISHING_WORK = 1_000_000
const MOST_WORK = 40_000_000
const MOST_TRIES = 400
const POLISHING_TRIES = 120
/** A draft gets this many tries at a completion before anything drawn is changed. */
const COMPLETING_TRIES = 6
/** How far past the cheapest repair another may go and still be worth showing. */
const SLACK = 2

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

  private search(): void {
    const { desk } = this
    const { budget } = desk
    let [lastTry, mostWork, work] = [MOST_TRIES, budget.spent + MOST_WORK, FIRST_TRY_WORK]
    for (let tries = 0; tries < lastTry && budget.spent < mostWork && this.leastCost > 0; tries++) {
      const edited = desk.within(work, (share) => this.oneTry(share, tries))
      if (edited === undefined) work *= TRY_GROWTH
      let best = edited && desk.accept(edited)
      if (!best) continue
      const start = best
      if (this.leastCost === Infinity) this.offer(start)
      desk.within(PRUNING_WORK, (share) => pruned(share, start, (better) => (best = better)))
      this.offer(best)
      lastTry = Math.min(lastTry, tries + POLISHING_TRIES)
      mostWork = Math.min(mostWork, budget.spent + POLISHING_WORK)
    }
  }

  private oneTry(desk: Desk, tries: number): Puzzle | null {
    const { original, mender, random } = desk
    const isCompleting = tries < COMPLETING_TRIES || tries % 3 === 0
    if (this.isDraft && isCompleting) return mender.complete(original, desk)
    const start =
      this.list.entries.length > 0 && random.chance(0.6) ? this.revised(desk) : this.fresh(desk)
    if (!start) return null
    if (mender.rebuild && tries % 2 === 1 && this.leastCost > 3 * SLACK)
      return mender.rebuild(start, desk)
    return narrowed(desk, start, Math.min(1.3 * this.leastCost + SLACK, desk.cells.length))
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
