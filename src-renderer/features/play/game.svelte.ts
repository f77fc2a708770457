import { cellName } from '@shared/base/grid'
import { distinct } from '@shared/base/lists'
import type { Cells, Clash, Finding, Solution, Values } from '@shared/board/values'
import { sameMarks, withCell, withMark, type KindPlay, type Marks } from '@shared/input/play'
import { tidiedAway, withMarksBack } from '@shared/input/writing'
import { rulesOf, type Puzzle } from '@shared/kinds'
import type { Candidate, PlayerPosition, Step } from '@shared/puzzles/logic'
import { allMistakes, brokenRules, cellToReveal, positionOf } from '@shared/puzzles/mistakes'
import { bendsRules, gridOf, isWon } from '@shared/puzzles/puzzle'
import { abandon, historyOf, record, redo, undo, type History } from '@renderer/document/history'
import { assists } from './assists.svelte'
import { NEW_ATTEMPT, type Attempt } from './attempt'

export interface SavedGame {
  marks: Marks
  attempt: Attempt
  isPaused?: boolean
  /** What Undo would bring back, just after a restart. */
  before?: { marks: Marks; attempt: Attempt }
}

/** What Check or Reveal has to say. */
export interface Remark extends Finding {
  tone: 'good' | 'caution' | 'bad' | 'plain'
}

type Help = Omit<Attempt, 'seconds'>

/**
 * Moves share one round, and only Start again begins another, so Undo can bring a clock back. The
 * rounds up to a solve share their help, so Undo cannot take that off the record.
 */
class Round {
  seconds: number | null
  private readonly taken: { help: Help }

  constructor({ seconds, ...help }: Attempt, before?: Round) {
    const taken = $state({ help })
    this.seconds = $state(seconds)
    this.taken = before?.taken ?? taken
  }

  get attempt(): Attempt {
    return { seconds: this.seconds, ...$state.snapshot(this.taken.help) }
  }

  set attempt({ seconds, ...help }: Attempt) {
    this.seconds = seconds
    this.taken.help = help
  }
}

/** The playing of a puzzle, which it never changes. */
export class Game {
  readonly play: KindPlay<Puzzle>
  isPaused = $state(false)
  /** Whether it was last played in another tab, whose clock is then the one that runs. */
  isElsewhere = $state(false)
  /** Whether the rules cover the board, which stops the clock. */
  isCovered = $state(false)
  /** The gesture that started the clock, which may yet turn out to be a pinch. */
  private firstGesture?: symbol
  private history: History<{ marks: Marks; round: Round }>
  /** Each of these lasts until the marks change. */
  private said = $state.raw<{ marks: Marks; remark: Remark }>()
  private hinted = $state.raw<Marks>()
  /** What hints have ruled out. It is true of the answer, and so outlasts any move but a restart. */
  private shown: Step['removed'] = []

  readonly marks: Marks
  readonly values: Values
  readonly clashes: Clash[]
  readonly isWon: boolean
  readonly isTimed: boolean

  constructor(
    readonly puzzle: Puzzle,
    saved?: SavedGame,
    solution?: Solution,
  ) {
    this.play = rulesOf(puzzle).play
    const { marks = this.play.start(puzzle), attempt = NEW_ATTEMPT, before } = saved ?? {}
    const past = before ? [{ marks: before.marks, round: new Round(before.attempt) }] : []
    const unsolved = past.find(({ marks }) => !isWon(puzzle, marks.values, solution))
    this.history = $state.raw({
      ...historyOf({ marks, round: new Round(attempt, unsolved?.round) }),
      past,
    })
    this.isPaused = saved?.isPaused ?? false
    this.marks = $derived(this.history.present.marks)
    this.values = $derived(this.marks.values)
    const showsClashes = !bendsRules(puzzle, solution)
    this.clashes = $derived(showsClashes ? brokenRules(puzzle, positionOf(puzzle, this.marks)) : [])
    this.isWon = $derived(isWon(puzzle, this.values, solution))
    this.isTimed = $derived(
      this.attempt.seconds !== null && this.isOpen && !this.isElsewhere && !this.isCovered,
    )
  }

  get attempt(): Attempt {
    return this.history.present.round.attempt
  }

  get saved(): SavedGame {
    const { past, present } = this.history
    const last = past.at(-1)
    return {
      marks: this.marks,
      attempt: this.attempt,
      ...(this.isPaused && { isPaused: true }),
      ...(last &&
        last.round !== present.round && {
          before: { marks: last.marks, attempt: last.round.attempt },
        }),
    }
  }

  /** All that a hint starts from. */
  get position(): PlayerPosition {
    return { ...positionOf(this.puzzle, this.marks), shown: this.shown }
  }

  /** Whether it takes moves. */
  get isOpen(): boolean {
    return !this.isWon && !this.isPaused
  }

  get canUndo(): boolean {
    return this.isOpen && this.history.past.length > 0
  }

  get canRedo(): boolean {
    return this.isOpen && this.history.future.length > 0
  }

  get remark(): Remark | undefined {
    return this.said?.marks === this.marks ? this.said.remark : undefined
  }

  get wantsHint(): boolean {
    return this.hinted === this.marks
  }

  change(marks: Marks, gesture?: symbol): void {
    if (!this.isOpen || marks === this.marks) return
    if (this.attempt.seconds === null) this.firstGesture = gesture
    this.history = record(
      this.history,
      { ...this.history.present, marks: this.untidied(marks) },
      gesture,
    )
    this.note({})
  }

  abandon(gesture: symbol): void {
    if (!this.isOpen) return
    if (gesture === this.firstGesture && gesture === this.history.open?.gesture)
      this.history.present.round.seconds = null
    this.history = abandon(this.history, gesture)
  }

  /** Fills cells. A value of 0 crosses its cell out. */
  enter(placed: Candidate[], gesture?: symbol): void {
    const { puzzle, play } = this
    const place = (marks: Marks, [cell, value]: Candidate) => {
      if (!play.digits) return withCell(marks, cell, value, value === 0 ? 1 : 0)
      const peers = assists.tidying ? play.digits.peers(puzzle, cell, value) : []
      return tidiedAway(withMark(marks, 'values', cell, value), peers, value)
    }
    this.change(placed.reduce(place, this.marks), gesture)
  }

  undo(): void {
    if (this.isOpen) this.history = undo(this.history)
  }

  redo(): void {
    if (this.isOpen) this.history = redo(this.history)
  }

  /** The help that was taken stays on record until the puzzle has been solved. */
  restart(): void {
    const round = new Round(NEW_ATTEMPT, this.isWon ? undefined : this.history.present.round)
    const marks = this.play.start(this.puzzle)
    this.history = record(this.history, { marks, round })
    this.shown = []
    this.isPaused = false
  }

  tick(): void {
    this.note({ seconds: (this.attempt.seconds ?? 0) + 1 })
  }

  /** Takes up what was played in another tab. */
  adopt({ marks, attempt, isPaused = false }: SavedGame): void {
    if (!sameMarks(marks, this.marks))
      this.history = record(this.history, { ...this.history.present, marks })
    this.history.present.round.attempt = attempt
    this.isPaused = isPaused && !this.isWon
  }

  askForHint(): void {
    if (!this.wantsHint) this.note({ hints: this.attempt.hints + 1 })
    this.keepHint()
  }

  /** Lets a hint go on from the marks as they now are. */
  keepHint(): void {
    this.hinted = this.marks
    this.said = undefined
  }

  /** A step that places something is not remembered, since the player has yet to enter it. */
  noteShown({ placed, removed }: Step): void {
    if (placed.length === 0) this.shown = distinct([...this.shown, ...removed])
  }

  closeHint(): void {
    this.hinted = undefined
  }

  check(answer: Values): void {
    const { puzzle, marks } = this
    if (sameMarks(marks, this.play.start(puzzle)))
      return this.say({ text: 'There is nothing to check yet.', cells: [], tone: 'plain' })
    const mistakes = allMistakes(puzzle, marks, answer)
    const caution = this.play.caution?.(puzzle, marks.values, answer)
    this.note({ checks: this.attempt.checks + 1 })
    if (mistakes) this.say({ ...mistakes, tone: 'bad' })
    else if (caution) this.say({ ...caution, tone: 'caution' })
    else this.say({ text: 'No mistakes so far.', cells: [], tone: 'good' })
  }

  /** Puts one cell right. */
  reveal(answer: Values, chosen: Cells): void {
    const { puzzle, play } = this
    const cell = cellToReveal(puzzle, this.marks, answer, chosen)
    if (cell === undefined || !this.isOpen) return
    this.note({ revealed: distinct([...this.attempt.revealed, cell]) })
    this.enter([[cell, answer[cell]]])
    const text = `Revealed ${cellName(gridOf(puzzle), cell)}: ${play.describeCell(puzzle, this.marks, cell)}.`
    this.say({ text, cells: [cell], tone: 'caution' })
  }

  describeCell(cell: number): string {
    const { puzzle } = this
    return [
      this.play.describeCell(puzzle, this.marks, cell),
      this.attempt.revealed.includes(cell) && 'revealed',
      rulesOf(puzzle).describeCell(puzzle, cell),
      this.clashes.find(({ cells }) => cells.includes(cell))?.text,
    ]
      .filter(Boolean)
      .join(', ')
  }

  say(remark: Remark): void {
    this.said = { marks: this.marks, remark }
    this.closeHint()
  }

  private untidied(marks: Marks): Marks {
    const {
      puzzle,
      play: { digits },
    } = this
    if (!digits || marks.values === this.values) return marks
    const givens = digits.givens(puzzle)
    return withMarksBack(marks, (cell, digit) =>
      digits
        .peers(puzzle, cell, digit)
        .some((peer) => marks.values[peer] === digit && !givens[peer]),
    )
  }

  /** Whatever is noted also starts the clock. */
  private note(change: Partial<Attempt>): void {
    const { round } = this.history.present
    round.attempt = { ...round.attempt, seconds: round.attempt.seconds ?? 0, ...change }
    this.isElsewhere = false
  }
}
