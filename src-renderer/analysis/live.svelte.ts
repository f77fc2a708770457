import { untrack } from 'svelte'
import { decorationsOf } from '@shared/board/decorations'
import { coloursOf } from '@shared/board/design'
import { checkPuzzle } from '@shared/jobs/check'
import { rulesOf } from '@shared/kinds'
import { contenderOf } from '@shared/lab/contenders'
import { settersAnswerOf } from '@shared/puzzles/house-rules'
import { boardKey, gridOf, isSolved } from '@shared/puzzles/puzzle'
import { CANCELLED, unknownJudgement, type Judgement } from '@shared/puzzles/verdict'
import { runAtOnce } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { view } from '@renderer/document/view.svelte'
import { Task } from './task.svelte'

export const COUNT_CAP = 100
const SOLUTIONS_KEPT = 24
const FIRST_TIMEOUT_MS = 2000
const LONGER_FACTOR = 5
/** Quicker checks would only flash a Cancel button. */
const LONG_MS = 400

/** The verdict on the selected puzzle. */
class LiveCheck {
  private answer = $state.raw<{ key: string; judgement: Judgement } | null>(null)
  private readonly task = new Task()
  private timeoutMs = FIRST_TIMEOUT_MS
  private longTimer?: ReturnType<typeof setTimeout>
  isRunningLong = $state(false)
  solutionIndex = $state(0)

  private readonly contender = $derived(contenderOf({ ...view.preferences, engine: view.engine }))

  /** Retitling leaves this alone, and so starts no check. */
  readonly key = $derived(doc.puzzle && boardKey(doc.puzzle))

  /** The same while one board is edited, and keeps its kind and its size. */
  readonly subject = $derived(
    doc.puzzle &&
      `${doc.entry?.id} ${doc.puzzle.kind} ${gridOf(doc.puzzle).width} ${gridOf(doc.puzzle).height}`,
  )

  /** For answers that name regions or show the board, which a change of colour puts out of date. */
  readonly colouredKey = $derived(
    doc.puzzle &&
      `${this.key} ${JSON.stringify([coloursOf(doc.puzzle), decorationsOf(doc.puzzle)])}`,
  )

  /** Null while checking. An answer counts only for the very board that it was worked out for. */
  readonly judgement = $derived(
    this.answer && this.answer.key === this.key ? this.answer.judgement : null,
  )

  /** What keeps it from being published. */
  readonly problems = $derived(doc.puzzle ? rulesOf(doc.puzzle).problems(doc.puzzle) : [])

  /** Whether the pinned solution solves the board as it is now. */
  readonly holdsPin = $derived.by(() => {
    const { puzzle } = doc
    return (
      puzzle?.pinned !== undefined &&
      isSolved(puzzle, rulesOf(puzzle).values(puzzle, puzzle.pinned))
    )
  })

  /** The pinned one comes first. */
  readonly solutions = $derived.by(() => {
    const found = this.judgement?.solutions ?? []
    const { puzzle } = doc
    const pinned = puzzle && (this.holdsPin ? puzzle.pinned : settersAnswerOf(puzzle))
    return pinned ? [pinned, ...found.filter((other) => `${other}` !== `${pinned}`)] : found
  })

  readonly shownSolution = $derived(
    view.showSolution ? this.solutions[this.solutionIndex] : undefined,
  )

  /** Call once, from a component. */
  follow(): void {
    // Before the board is redrawn, so that the worker solves while the page paints.
    $effect.pre(() => {
      if (this.key && this.contender) void untrack(() => this.check(FIRST_TIMEOUT_MS))
      return () => this.stop()
    })
  }

  keepGoing(): void {
    void this.check(this.timeoutMs * LONGER_FACTOR)
    this.isRunningLong = true
  }

  /** Leaves the verdict unknown, unless two solutions were found already. */
  cancel(): void {
    this.stop()
    if (this.key && !this.judgement) {
      this.answer = { key: this.key, judgement: unknownJudgement(CANCELLED) }
    }
  }

  private stop(): void {
    this.task.cancel()
    clearTimeout(this.longTimer)
    this.isRunningLong = false
  }

  private async check(timeoutMs: number): Promise<void> {
    const { puzzle } = doc
    if (!puzzle) return
    this.stop()
    this.longTimer = setTimeout(() => (this.isRunningLong = true), LONG_MS)
    this.timeoutMs = timeoutMs
    this.answer = null
    this.solutionIndex = 0
    const show = (judgement: Judgement) => (this.answer = { key: boardKey(puzzle), judgement })
    const { engine } = view
    const { presolve } = view.preferences
    const options = { engine, presolve, limit: COUNT_CAP, keep: SOLUTIONS_KEPT, timeoutMs }
    const judgement = await this.task.run((signal) =>
      checkPuzzle(runAtOnce, { puzzle, options }, { signal, onProgress: show }),
    )
    if (!judgement) return
    show(judgement)
    this.stop()
  }
}

export const live = new LiveCheck()
