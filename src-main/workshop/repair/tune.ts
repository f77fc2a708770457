import { Random } from '@shared/base/random'
import type { Puzzle } from '@shared/kinds'
import type { Advice, Direction } from '@shared/puzzles/advice'
import type { Demands } from '@shared/puzzles/demands'
import { DIFFICULTIES, heightOf, rankOf, type Difficulty } from '@shared/puzzles/logic'
import { isSolved } from '@shared/puzzles/puzzle'
import { stopReason, type Budget } from '@main/solving/budget'
import { solveByLogic } from '@main/solving/reasoning'
import { ladderFault, withDemandsRead } from '../demands/reading'
import { STEERING, TUNING } from './limits'
import { pruned } from './narrowing'
import { nothingFound, refusal } from './obstacles'
import { Session, type Proposal } from './session'
import { Shortlist, type Entry, type Report } from './shortlist'
import { editsThatMeet, isOrdered, meets, orderText, reasonerFor } from './steering'

/** Scores are shown to one decimal place. */
const LEAST_GAIN = 0.0999

class Tuner {
  readonly list: Shortlist
  /** The score that the puzzle starts with. Its whole part is its level, from 1. */
  private origin = 0

  constructor(
    private readonly sign: 1 | -1,
    private demands: Demands,
    report?: Report,
  ) {
    // The next difficulty is best, then any past it, and last a change of score alone.
    const rank = (entry: Entry) => this.levelsMoved(entry) || DIFFICULTIES.length
    const bestFirst = (a: Entry, b: Entry) =>
      rank(a) - rank(b) ||
      Math.floor(a.proposal.cost) - Math.floor(b.proposal.cost) ||
      this.gain(b) - this.gain(a)
    this.list = new Shortlist(bestFirst, report)
  }

  /** Gives the reason if there is no use in searching. */
  run(session: Session): string | undefined {
    const { list, demands } = this
    const { original, repairer, pinned } = session
    if (repairer.design?.holds(original) === false)
      return `The board does not have ${repairer.design.name}. Give it that first, or do without.`
    const start = list.graded(session.accept(original, Infinity), session)
    if (!start)
      return `Only a finished puzzle whose one solution is ${pinned ? 'the pinned one' : 'proved'} can be tuned. Mend it first.`
    const { score, difficulty } = start.suggestion
    if (!score || !difficulty) return 'The puzzle took too long to grade.'
    this.origin = score
    const unmet = ladderFault(original, demands)
    const fault = unmet ? `${unmet}.` : refusal(session)
    if (fault) return fault
    // Demands set the level of their hardest technique, which may not be the way that was asked.
    if (this.sign > 0 && rankOf(demands.difficulty ?? difficulty) < rankOf(difficulty))
      this.demands = { ...demands, difficulty }
    if (this.suits(start, session)) this.search(session, start.proposal)
    else
      session.within(
        STEERING.work,
        (share) => this.walk(share, start.proposal, this.demands, TUNING.work),
        (searched) => list.report({ ...list.advice, searched }),
      )
  }

  /** Tries single edits, and then goes further afield for the next level. */
  private search(session: Session, start: Proposal): void {
    const { list, demands } = this
    const difficulty = DIFFICULTIES[Math.floor(this.origin) - 1 + this.sign]
    session.within(TUNING.work, (share) => this.tryEdits(share, start))
    if (difficulty && this.sign < 0 && list.entries.length === 0)
      session.within(TUNING.work / 2, (share) => this.ease(share, start, difficulty))
    const isOpen =
      difficulty &&
      !demands.difficulty &&
      rankOf(difficulty) <= heightOf(demands.ceiling ?? 'insane')
    if (isOpen && !list.entries.some((entry) => this.levelsMoved(entry) === 1))
      session.within(TUNING.work, (share) =>
        this.walk(share, start, { ...demands, difficulty }, TUNING.usualWork),
      )
    // Beside another level, edits that move only the score are noise.
    if (this.otherLevels.length > 0) list.entries = this.otherLevels
  }

  private tryEdits(session: Session, start: Proposal): void {
    const { repairer, locked, random, budget, cells } = session
    let left = TUNING.edits
    for (const cell of random.shuffled(cells)) {
      budget.spend(10)
      for (const edited of repairer.editsAt(start, cell, locked)) {
        if (session.costOf(edited) > TUNING.editCost) continue
        if (this.offer(session.accept(edited), session)) left--
      }
      if (this.list.entries.length > 0 && (left <= 0 || budget.spent > TUNING.usualWork)) return
    }
  }

  /** Has the board redrawn for an easier level, and takes back what that level can do without. */
  private ease(session: Session, start: Proposal, level: Difficulty): void {
    const { repairer, locked, random, budget } = session
    const context = { locked, random, budget, pinned: start.answer }
    const isApt = (puzzle: Puzzle, share: Session) =>
      isSolved(puzzle, session.values(start.answer)) &&
      !!solveByLogic(reasonerFor(puzzle), share.budget, level)
    for (let left = TUNING.redrawings; left > 0 && this.list.entries.length === 0; left--) {
      const drawn = repairer.rebuild?.(start, start.puzzle, context, level)
      const made = drawn && isApt(drawn.puzzle, session) && session.accept(drawn.puzzle)
      if (made) this.offer(pruned(session, made, isApt), session)
    }
  }

  private walk(session: Session, start: Proposal, demands: Demands, usualWork: number): void {
    let found = 0
    for (const made of editsThatMeet(session, start, demands)) {
      const entry = this.list.graded(made, session)
      if (entry && this.gain(entry) > 0) {
        this.list.add(entry)
        found++
      }
      if (found >= TUNING.enough || (found > 0 && session.budget.spent > usualWork)) return
    }
  }

  /** Lists a board if it is progress. True if it was new, and so was graded. */
  private offer(proposal: Proposal | null, session: Session): boolean {
    const entry = this.list.graded(proposal, session)
    const isProgress = entry && (this.gain(entry) >= LEAST_GAIN || this.levelsMoved(entry) > 0)
    if (isProgress && this.suits(entry, session)) this.list.add(entry)
    return entry !== undefined
  }

  private suits({ proposal: { puzzle } }: Entry, session: Session): boolean {
    return !isOrdered(puzzle, this.demands) || meets(session, puzzle, this.demands)
  }

  private get otherLevels(): Entry[] {
    return this.list.entries.filter((entry) => this.levelsMoved(entry) > 0)
  }

  private gain({ suggestion }: Entry): number {
    return this.sign * ((suggestion.score ?? this.origin) - this.origin)
  }

  private levelsMoved({ suggestion }: Entry): number {
    return this.sign * (Math.floor(suggestion.score ?? this.origin) - Math.floor(this.origin))
  }
}

/** Small edits that keep the solution and move the score. Those that change the difficulty come first. */
export function tune(
  puzzle: Puzzle,
  { direction, ...asked }: Demands & { direction: Direction },
  seed: number | string,
  budget: Budget,
  report?: Report,
): Advice {
  const session = new Session(puzzle, new Random(seed), budget)
  const demands = withDemandsRead(asked, puzzle.kind)
  const tuner = new Tuner(direction === 'harder' ? 1 : -1, demands, report)
  let fault: string | undefined
  const stopped = stopReason(() => (fault = tuner.run(session)))
  const { advice } = tuner.list
  if (advice.suggestions.length > 0) return advice
  const wanted = `${direction} version${isOrdered(puzzle, demands) ? ` that ${orderText(puzzle, demands)}` : ''}`
  return { ...advice, obstacle: fault ?? nothingFound(session, wanted, stopped) }
}
