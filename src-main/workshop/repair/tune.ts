import { cheapest } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import type { Puzzle } from '@shared/kinds'
import type { Advice, Direction } from '@shared/puzzles/advice'
import type { Demands } from '@shared/puzzles/demands'
import { DIFFICULTIES, heightOf, rankOf, type Difficulty } from '@shared/puzzles/logic'
import { isSolved } from '@shared/puzzles/puzzle'
import { kindOf } from '@main/kinds'
import { stopReason, type Budget } from '@main/solving/budget'
import { solveByLogic } from '@main/solving/reasoning'
import { ladderFault, withDemandsRead } from '../demands/reading'
import { pruned } from './narrowing'
import { nothingFound, refusal } from './obstacles'
import { Session } from './session'
import { Shortlist, type Entry } from './shortlist'
import { editsThatMeet, isOrdered, meets, orderText, DEMANDS_WORK } from './steering'

const MOST_WORK = 6_000_000
/** After this much, edits that move only the score are good enough. */
const USUAL_WORK = 1_500_000
const MOST_ROUNDS = 60
const FIRST_ROUND_EDITS = 150
const ROUND_EDITS = 24
const MOST_COST = 6
const STEP_COST = 2.5
const ENOUGH = 3
/** Scores are shown to one decimal place. */
const LEAST_GAIN = 0.0999
/** How much score a further stroke has to be worth, while the search looks for a way on. */
const STROKE_SCORE = 0.005

class Tuner {
  readonly list: Shortlist
  private readonly sign: number
  private origin = 0

  constructor(
    private readonly session: Session,
    direction: Direction,
    private demands: Demands,
    private readonly report: (advice: Advice) => void,
  ) {
    this.sign = direction === 'harder' ? 1 : -1
    const bestFirst = (a: Entry, b: Entry) =>
      this.levelRank(a) - this.levelRank(b) ||
      Math.floor(a.proposal.cost) - Math.floor(b.proposal.cost) ||
      this.gain(b) - this.gain(a)
    this.list = new Shortlist(bestFirst, report)
  }

  /** Gives the reason if there is no use in searching. */
  run(): string | undefined {
    const { session, list } = this
    const { design } = session.repairer
    if (design && !design.holds(session.original))
      return `The board does not have ${design.name}. Give it that first, or do without.`
    const itself = session.accept(session.original, Infinity)
    if (!itself)
      return `Only a finished puzzle whose one solution is ${session.pinned ? 'the pinned one' : 'proved'} can be tuned. Mend it first.`
    const start = list.graded(itself, session)
    if (!start?.suggestion.score) return 'The puzzle took too long to grade.'
    this.origin = start.suggestion.score
    const unmet = ladderFault(session.original, this.demands)
    const fault = unmet ? `${unmet}.` : refusal(session)
    if (fault) return fault
    this.demands = { ...this.demands, difficulty: this.levelFrom(start.suggestion.difficulty) }
    if (this.suits(start, session)) {
      this.searchNear(start)
      this.searchFar(start)
    } else
      session.within(
        DEMANDS_WORK,
        (share) => this.searchToMeet(share, start, this.demands, MOST_WORK),
        (searched) => this.report({ ...list.advice, searched }),
      )
  }

  /** Demands set the level of their hardest technique, which may not be the way that was asked. */
  private levelFrom(present: Difficulty | null): Difficulty | undefined {
    const { difficulty } = this.demands
    const isBackwards =
      difficulty && present && this.sign > 0 && rankOf(difficulty) < rankOf(present)
    return isBackwards ? present : difficulty
  }

  private suits({ proposal }: Entry, session: Session): boolean {
    return (
      !isOrdered(proposal.puzzle, this.demands) || meets(session, proposal.puzzle, this.demands)
    )
  }

  private searchToMeet(
    session: Session,
    { proposal }: Entry,
    demands: Demands,
    usualWork: number,
  ): void {
    const { list } = this
    let found = 0
    for (const made of editsThatMeet(session, proposal, demands)) {
      const entry = made && list.graded(made, session)
      if (entry && this.gain(entry) > 0) {
        list.add(entry)
        found++
      }
      if (found >= ENOUGH || (found > 0 && session.budget.spent > usualWork)) return
    }
  }

  /** Walks further afield for the next level. Beside that, edits that move only the score are noise. */
  private searchFar(start: Entry): void {
    const { session, list } = this
    const reaches = (entry: Entry) => this.changesLevel(entry)
    const difficulty = DIFFICULTIES[Math.floor(this.origin) - 1 + this.sign]
    const demands = { ...this.demands, difficulty }
    const isOpen =
      difficulty &&
      !this.demands.difficulty &&
      rankOf(difficulty) <= heightOf(demands.ceiling ?? 'insane')
    if (isOpen && !list.entries.some((entry) => this.levelRank(entry) === 1))
      session.within(MOST_WORK, (share) => this.searchToMeet(share, start, demands, USUAL_WORK))
    if (list.entries.some(reaches)) list.entries = list.entries.filter(reaches)
  }

  /** Small edits come first. A kind that can be eased by redrawing has half of the work for that. */
  private searchNear(start: Entry): void {
    const { session, list } = this
    const mayEase = this.sign < 0 && session.repairer.rebuild
    const work = mayEase ? MOST_WORK / 2 : MOST_WORK
    session.within(work, (share) => this.search(share, start))
    if (mayEase && list.entries.length === 0)
      session.within(work, (share) => this.ease(share, start))
  }

  /** Tries single edits, then builds on the most promising board so far, even one that is no better. */
  private search(session: Session, start: Entry): void {
    const frontier = new Set([start])
    for (let round = 0; round < MOST_ROUNDS && !this.isDone(session); round++) {
      const base = cheapest(
        frontier,
        (entry) => STROKE_SCORE * entry.proposal.cost - this.gain(entry),
      )
      if (!base) return
      frontier.delete(base)
      let left = round === 0 ? FIRST_ROUND_EDITS : ROUND_EDITS
      for (const entry of this.neighbours(session, base)) {
        const isProgress = this.gain(entry) >= LEAST_GAIN || this.changesLevel(entry)
        if (isProgress && this.suits(entry, session)) this.list.add(entry)
        if (entry.proposal.cost < MOST_COST && !this.changesLevel(entry)) frontier.add(entry)
        if (--left === 0 || (session.budget.spent > USUAL_WORK && this.isDone(session))) break
      }
    }
  }

  /** Has the board redrawn for the level below, and takes back what that level can do without. */
  private ease(session: Session, { proposal, suggestion }: Entry): void {
    const { repairer, locked, random, budget } = session
    const level = DIFFICULTIES[rankOf(suggestion.difficulty ?? 'insane') - 1]
    const context = { locked, random, budget, pinned: proposal.answer }
    const isApt = (puzzle: Puzzle, share: Session) =>
      isSolved(puzzle, session.values(proposal.answer)) &&
      !!solveByLogic(kindOf(puzzle).reason(puzzle, { isUnique: true }), share.budget, level)
    while (level && this.list.entries.length === 0) {
      budget.spend(session.cells.length)
      const drawn = repairer.rebuild?.(proposal, proposal.puzzle, context, level)?.puzzle
      const made = drawn && session.accept(drawn)
      const entry = made && this.list.graded(pruned(session, made, isApt), session)
      if (entry && this.suits(entry, session)) this.list.add(entry)
    }
  }

  private *neighbours(session: Session, { proposal }: Entry): Generator<Entry> {
    for (const cell of session.random.shuffled(session.cells)) {
      session.budget.spend(10)
      for (const edited of session.repairer.editsAt(proposal, cell, session.locked)) {
        const cost = session.costOf(edited)
        const next =
          cost <= Math.min(MOST_COST, proposal.cost + STEP_COST) && session.accept(edited)
        const entry = next && this.list.graded(next, session)
        if (entry && entry.suggestion.score) yield entry
      }
    }
  }

  private isDone({ budget }: Session): boolean {
    const { entries } = this.list
    if (budget.spent > USUAL_WORK) return entries.length > 0
    return entries.filter((entry) => this.changesLevel(entry)).length >= ENOUGH
  }

  private gain({ suggestion }: Entry): number {
    return this.sign * ((suggestion.score ?? this.origin) - this.origin)
  }

  /** The next difficulty is best, then any past it, and last a change of score alone. */
  private levelRank({ suggestion }: Entry): number {
    return (
      Math.abs(Math.floor(suggestion.score ?? 0) - Math.floor(this.origin)) || DIFFICULTIES.length
    )
  }

  private changesLevel(entry: Entry): boolean {
    return (
      this.gain(entry) > 0 && Math.floor(entry.suggestion.score ?? 0) !== Math.floor(this.origin)
    )
  }
}

/** Small edits that keep the solution and move the score. Those that change the difficulty come first. */
export function tune(
  puzzle: Puzzle,
  { direction, ...asked }: Demands & { direction: Direction },
  seed: number | string,
  budget: Budget,
  report: (advice: Advice) => void = () => {},
): Advice {
  const session = new Session(puzzle, new Random(seed), budget)
  const demands = withDemandsRead(asked, puzzle.kind)
  const tuner = new Tuner(session, direction, demands, report)
  let fault: string | undefined
  const stopped = stopReason(() => (fault = tuner.run()))
  const { advice } = tuner.list
  if (advice.suggestions.length > 0) return advice
  const wanted = `${direction} version${isOrdered(puzzle, demands) ? ` that ${orderText(puzzle, demands)}` : ''}`
  return { ...advice, obstacle: fault ?? nothingFound(session, wanted, stopped) }
}
