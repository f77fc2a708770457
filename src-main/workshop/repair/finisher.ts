import type { Puzzle } from '@shared/kinds'
import type { Suggestion } from '@shared/puzzles/advice'
import type { Demands } from '@shared/puzzles/demands'
import { rankOf, type Difficulty } from '@shared/puzzles/logic'
import { regionsOf } from '@main/families/regions/painting'
import { straysOf } from '@main/families/regions/zones'
import { isClue, withoutPart } from '@main/interfaces/explainer'
import { kindOf } from '@main/kinds'
import type { Limits } from '@main/solving/budget'
import { FINISHING, FIRST_FIND, STEERING, STROKES } from './limits'
import { completion, pruned } from './narrowing'
import type { Proposal, Session } from './session'
import { editedToMeet, isOrdered, meets } from './steering'
import { uniqueStrokes } from './strokes'
import { loneCells, swelling } from './taste'

/** A board of more cells than this gets more work, in proportion. */
const USUAL_AREA = 144

/** How many of the setter's own clues it has no need of. */
function idleClues(session: Session, puzzle: Puzzle): number {
  const { explainer } = kindOf(puzzle)
  const own = new Set(explainer.parts(session.original).map(({ text }) => text))
  const parts = explainer.parts(puzzle)
  return parts.filter((clue) => {
    if (!isClue(clue) || clue.isFixed || !own.has(clue.text)) return false
    return session.soleSolution(withoutPart(explainer, puzzle, parts, clue))
  }).length
}

/** Each completion that turns up within the work allowed. */
function* completions(session: Session, difficulty?: Difficulty): Generator<Proposal> {
  for (let tries = 0; tries < FINISHING.tries; tries++) {
    session.budget.spend(50 + session.cells.length)
    const finished = completion(session, difficulty)
    const proposal = finished && session.accept(finished)
    if (proposal) yield proposal
  }
}

/** What is wrong with a completion. Each matters more than all those after it. */
const FAULTS = [
  'order',
  'loneCells',
  'level',
  'swelling',
  'idleClues',
  'addedClues',
  'strays',
  'roughness',
] as const

export type Faults = Record<(typeof FAULTS)[number], number>

interface Judged {
  proposal: Proposal
  suggestion: Suggestion
  faults: Faults
}

/** Tries many completions, and keeps the one that a setter would like best. */
export class Finisher {
  best?: Judged
  /** The demands, with a ceiling short of guessing if they name no level. */
  private readonly order: Demands

  constructor(
    private readonly session: Session,
    private readonly demands: Demands,
  ) {
    this.order = { ceiling: demands.difficulty ?? 'extreme', ...demands }
  }

  /** Any completion at all, since that soonest shows whether there is one. */
  findOne(): void {
    const { session } = this
    const scale = Math.max(1, session.cells.length / USUAL_AREA)
    const work = session.zones ? FIRST_FIND.optionWork : session.firstFindWork
    this.seek(scale * work, undefined, () => true)
  }

  improve(onProgress: Limits['onProgress']): void {
    const { session } = this
    const { difficulty } = this.demands
    this.seek(
      FINISHING.levelWork,
      difficulty,
      (faults) => faults.loneCells + faults.level + faults.swelling === 0,
    )
    if (this.best?.faults.order)
      session.within(STEERING.work, (share) => this.steer(share), onProgress)
    if (!this.best || this.best.faults.order) return
    let tries = 0
    const isLean = ({ idleClues, addedClues }: Faults) =>
      idleClues === 0 && (addedClues <= 1 || ++tries > FINISHING.thinningTries)
    if (!isLean(this.best.faults)) {
      session.within(STROKES.work, (share) => this.tryStrokes(share))
      this.seek(FINISHING.thinningWork, difficulty, isLean)
      this.thin(this.best)
    }
    this.seek(FINISHING.thinningWork, difficulty, ({ strays }) => strays === 0)
    this.seek(FINISHING.tidyingWork, difficulty, ({ roughness }) => roughness === 0)
  }

  /** Edits what each completion has added, until one meets the demands and the marks. */
  private steer(session: Session): void {
    const { order } = this
    const flawsOf = (puzzle: Puzzle) =>
      (order.difficulty === 'easy' ? 0 : loneCells(session.original, puzzle)) +
      swelling(session.original, puzzle)
    const fewest = this.best ? flawsOf(this.best.proposal.puzzle) : 0
    const allows = (puzzle: Puzzle) => session.onlyAdds(puzzle) && flawsOf(puzzle) <= fewest
    for (const start of completions(session, order.difficulty)) {
      const made = allows(start.puzzle) && editedToMeet(session, start, order, allows)
      if (made && this.offer(session, made).order === 0) return
    }
  }

  private seek(
    work: number,
    level: Difficulty | undefined,
    isEnough: (best: Faults) => boolean,
  ): void {
    if (this.best && isEnough(this.best.faults)) return
    this.session.within(work, (share) => {
      for (const proposal of completions(share, level))
        if (isEnough(this.offer(share, proposal))) return
    })
  }

  private tryStrokes(session: Session): void {
    if (!session.count(session.original, STROKES.hopeless).exact) return
    for (const { edited } of uniqueStrokes(session)) {
      const proposal = session.onlyAdds(edited) && session.accept(edited)
      if (proposal) this.offer(session, proposal)
    }
  }

  /** Takes off the clues that it can do without. */
  private thin({ proposal }: Judged): void {
    const { session, order } = this
    const suits = (puzzle: Puzzle, share: Session) =>
      share.costOf(puzzle) < Infinity && meets(share, puzzle, order)
    this.offer(session, pruned(session, proposal, suits))
  }

  /** Gives the faults of the best so far. */
  private offer(session: Session, proposal: Proposal): Faults {
    const { puzzle, changes } = proposal
    const suggestion = session.suggestion(proposal)
    const level = suggestion.difficulty ?? 'insane'
    const { difficulty } = this.demands
    const faults: Faults = {
      order: +(isOrdered(puzzle, this.demands) && !meets(session, puzzle, this.order)),
      loneCells:
        level === 'easy' && (difficulty ?? level) === level
          ? 0
          : loneCells(session.original, puzzle),
      // With no difficulty asked, any will do that needs no guess.
      level: difficulty ? Math.abs(rankOf(level) - rankOf(difficulty)) : +(level === 'insane'),
      swelling: swelling(session.original, puzzle),
      idleClues: 0,
      addedClues: changes.filter(({ verb, weight }) => verb === 'add' && weight > 0).length,
      strays: session.zones ? straysOf(session.zones, regionsOf(puzzle)) : 0,
      roughness: suggestion.roughness,
    }
    const judged = { proposal, suggestion, faults }
    // The first stands, should the work run out while its idle clues are counted.
    const best = (this.best ??= judged)
    faults.idleClues = faults.addedClues && idleClues(session, puzzle)
    const first = FAULTS.find((fault) => faults[fault] !== best.faults[fault])
    this.best = first && faults[first] < best.faults[first] ? judged : best
    return this.best.faults
  }
}
