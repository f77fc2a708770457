import { Random } from '@shared/base/random'
import type { Puzzle } from '@shared/kinds'
import type { Advice, Suggestion } from '@shared/puzzles/advice'
import { rankOf, type Difficulty } from '@shared/puzzles/logic'
import type { Demands } from '@shared/puzzles/demands'
import { stopReason, type Budget } from '@main/solving/budget'
import { ladderFault, withDemandsRead } from '../demands/reading'
import { completion } from './completion'
import { localFixes } from './local-fixes'
import { pruned } from './narrowing'
import { clashIn, nothingFound, refusal } from './obstacles'
import { concluded } from './repair'
import { Session, type Proposal } from './session'
import { editedToMeet, isOrdered, meets, orderText, DEMANDS_WORK } from './steering'
import { uniqueStrokes } from './strokes'
import { idleClues, loneCells, swelling } from './taste'

const MOST_WORK = 20_000_000
/** A board of more cells than this gets more work, in proportion. */
const USUAL_AREA = 144
const KEEPING_WORK = 6_000_000
/** Once there is a completion to fall back on, a presentable one of the difficulty asked gets this much. */
const STEERING_WORK = 4_000_000
/** And once there is such a one, one with fewer clues gets this much, and a tidier one this. */
const [THINNING_WORK, TIDYING_WORK] = [1_000_000, 300_000]
const STROKES_WORK = 500_000
const MOST_TRIES = 300
const THINNING_TRIES = 12
/** With no more solutions than this, one clue may be enough. */
const FEW_SOLUTIONS = 300

/** Each completion that turns up within the work allowed. */
function* completions(session: Session, difficulty?: Difficulty): Generator<Proposal> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    session.budget.spend(50 + session.cells.length)
    const finished = completion(session, difficulty)
    const proposal = finished && session.accept(finished)
    if (proposal) yield proposal
  }
}

/** A completion, and what is wrong with it. Each fault matters more than all those after it. */
interface Judged {
  proposal: Proposal
  suggestion: Suggestion
  faults: [
    loneCells: number,
    levelMiss: number,
    swelling: number,
    idleClues: number,
    addedClues: number,
    roughness: number,
  ]
}

const isPresentable = ({ faults }: Judged) => faults.slice(0, 3).every((fault) => fault === 0)

class Finisher {
  best?: Judged

  constructor(
    private readonly session: Session,
    private readonly demands: Demands,
  ) {}

  /** Any completion at all, since that soonest shows whether there is one. */
  findOne(): void {
    const { session } = this
    const scale = Math.max(1, session.cells.length / USUAL_AREA)
    this.seek(scale * (session.hasDesign ? KEEPING_WORK : MOST_WORK), undefined, () => true)
  }

  present(): void {
    this.seek(STEERING_WORK, this.demands.difficulty, isPresentable)
  }

  improve(): void {
    const { difficulty } = this.demands
    let tries = 0
    const isLean = ({ faults: [, , , idle, added] }: Judged) =>
      idle === 0 && (added <= 1 || ++tries > THINNING_TRIES)
    if (this.best && !isLean(this.best)) {
      this.session.within(STROKES_WORK, (share) => this.tryStrokes(share))
      this.seek(THINNING_WORK, difficulty, isLean)
      this.thin(this.session)
    }
    this.seek(TIDYING_WORK, difficulty, ({ faults }) => faults[5] === 0)
  }

  /** Edits what each completion has added, until one meets the demands and the marks. */
  ordered(session: Session): Suggestion | undefined {
    // With no level asked, any will do that needs no guess.
    const demands: Demands = { ceiling: this.demands.difficulty ?? 'extreme', ...this.demands }
    const flawsOf = (puzzle: Puzzle) =>
      (demands.difficulty === 'easy' ? 0 : loneCells(session, puzzle)) + swelling(session, puzzle)
    const fewest = this.best ? flawsOf(this.best.suggestion.puzzle) : 0
    const allows = (puzzle: Puzzle) => session.onlyAdds(puzzle) && flawsOf(puzzle) <= fewest
    for (const start of completions(session, demands.difficulty)) {
      const made = allows(start.puzzle) && editedToMeet(session, start, demands, allows)
      if (!made) continue
      const suits = (puzzle: Puzzle, share: Session) => meets(share, puzzle, demands)
      return session.suggestion(made.cost > 0 ? pruned(session, made, suits) : made)
    }
  }

  private seek(
    work: number,
    level: Difficulty | undefined,
    isEnough: (best: Judged) => boolean,
  ): void {
    if (this.best && isEnough(this.best)) return
    this.session.within(work, (share) => {
      for (const proposal of completions(share, level))
        if (isEnough(this.offer(share, proposal))) return
    })
  }

  private tryStrokes(session: Session): void {
    if (!session.count(session.original, FEW_SOLUTIONS).exact) return
    uniqueStrokes(session, (edited) => {
      const proposal = session.onlyAdds(edited) && session.accept(edited)
      if (proposal) this.offer(session, proposal)
      return false
    })
  }

  /** Takes off what the best can do without, if that leaves it within its level, or short of a guess. */
  private thin(session: Session): void {
    const { difficulty = 'extreme' } = this.demands
    const suits = (puzzle: Puzzle, share: Session) =>
      share.costOf(puzzle) < Infinity && meets(share, puzzle, { ceiling: difficulty })
    if (this.best) this.offer(session, pruned(session, this.best.proposal, suits))
  }

  /** Gives the best so far. */
  private offer(session: Session, proposal: Proposal): Judged {
    const { puzzle, changes } = proposal
    const suggestion = session.suggestion(proposal)
    const level = suggestion.difficulty ?? 'insane'
    const { difficulty } = this.demands
    const added = changes.filter(({ weight }) => weight > 0).length
    const judged: Judged = {
      proposal,
      suggestion,
      faults: [
        level === 'easy' && (difficulty ?? level) === level ? 0 : loneCells(session, puzzle),
        // With no difficulty asked, any will do that needs no guess.
        difficulty ? Math.abs(rankOf(level) - rankOf(difficulty)) : +(level === 'insane'),
        swelling(session, puzzle),
        0,
        added,
        suggestion.roughness,
      ],
    }
    // It stands, should the work run out while its idle clues are counted.
    const best = this.best ?? (this.best = judged)
    judged.faults[3] = added && idleClues(session, puzzle)
    const first = judged.faults.findIndex((fault, i) => fault !== best.faults[i])
    return (this.best = judged.faults[first] < best.faults[first] ? judged : best)
  }
}

function whyNot(session: Session, what: string, stopped?: string): string {
  const isBlank = session.repairer.undrawn(session.original).length === session.cells.length
  const advice = isBlank ? 'A smaller board is easier.' : 'What is drawn may have to change.'
  return `${nothingFound(session, what, stopped)} ${advice}`
}

/** Names the clash, if the drawing has one, and offers the least change that ends it. */
function failure(session: Session, fault?: string, stopped?: string): Advice {
  let advice: Advice | undefined
  stopReason(() => {
    const clash = !fault && clashIn(session.original, session.budget)
    if (!clash) return
    advice = { suggestions: [], obstacle: `It cannot be finished as drawn: ${clash.reason}.` }
    const [suggestion] = localFixes(session)
    if (suggestion) advice.compromise = { label: 'A small change first', suggestion }
  })
  const obstacle = fault ?? whyNot(session, 'way to finish the board', stopped)
  return advice ?? concluded(session, { suggestions: [], obstacle })
}

/** What had to give, of what a setter would want. */
function noteOn({ faults: [lone, , swollen] }: Judged): string | undefined {
  if (lone > 0) return 'No finished board was found without a new region of one cell.'
  if (swollen > 0) return 'No finished board was found in which the drawn regions grow less.'
}

/**
 * Draws the rest of a board round what is there, and adds as little as it can. It gets as near to
 * a difficulty as it can, but meets the other demands and the marks, or gives nothing.
 */
export function complete(
  puzzle: Puzzle,
  seed: number | string,
  asked: Demands,
  budget: Budget,
  report: (advice: Advice) => void = () => {},
): Advice {
  const demands = withDemandsRead(asked, puzzle.kind)
  const session = new Session(puzzle, new Random(seed), budget)
  const finisher = new Finisher(session, demands)
  const hasOrder = isOrdered(puzzle, demands)
  let fault: string | undefined
  let unmet: string | undefined
  let ordered: Suggestion | undefined
  const stopped = stopReason(() => {
    fault = refusal(session)
    if (!fault) finisher.findOne()
    unmet = finisher.best && ladderFault(finisher.best.suggestion.puzzle, demands)
    if (!finisher.best || unmet) return
    finisher.present()
    if (!hasOrder) return finisher.improve()
    const onProgress = (searched: number) => report({ suggestions: [], searched })
    ordered = session.within(DEMANDS_WORK, (share) => finisher.ordered(share), onProgress)
  })
  const { best } = finisher
  if (!best) return failure(session, fault, stopped)
  const made = hasOrder ? ordered : best.suggestion
  if (made?.cells.length === 0) return { suggestions: [], obstacle: 'Nothing is left to draw.' }
  const note = noteOn(best)
  if (made) return concluded(session, { suggestions: [made], ...(note && { note }) })
  return {
    suggestions: [],
    obstacle: unmet
      ? `${unmet}.`
      : whyNot(session, `finished board that ${orderText(puzzle, demands)}`, stopped),
    compromise: { label: 'Without that', suggestion: best.suggestion },
  }
}
