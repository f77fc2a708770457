import { untrack } from 'svelte'
import { checkPuzzle } from '@shared/check'
import { rulesOf } from '@shared/kinds'
import { contenderOf } from '@shared/lab/contenders'
import { boardKey, isSolved } from '@shared/puzzle'
import { CANCELLED, unknownJudgement, type Judgement } from '@shared/verdict'
import { runJob } from '../bridge'
import { doc } from './document.svelte'
import { view } from './view.svelte'

export const COUNT_CAP = 100
const SOLUTIONS_KEPT = 24
const FIRST_TIMEOUT_MS = 2000
const LONGER_FACTOR = 5
/** Quicker checks would only flash a Cancel button. */
const LONG_MS = 400

/** The verdict on the selected puzzle. */
class LiveCheck {
  private answer = $state.raw<{ key: string; judgement: Judgement } | null>(null)
  private controller?: AbortController
  private timeoutMs = FIRST_TIMEOUT_MS
  private longTimer?: ReturnType<typeof setTimeout>
  isRunningLong = $state(false)
  solutionIndex = $state(0)

  private readonly contender = $derived(contenderOf(view.preferences))

  /** Retitling leaves this alone, and so starts no check. */
  readonly key = $derived(doc.puzzle && boardKey(doc.puzzle))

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
    const pinned = this.holdsPin && doc.puzzle?.pinned
    return pinned ? [pinned, ...found.filter((other) => `${other}` !== `${pinned}`)] : found
  })

  readonly shownSolution = $derived(
    view.showSolution ? this.solutions[this.solutionIndex] : undefined,
  )

  /** Call once, from a component. */
  follow(): void {
    // Before the board is redrawn, so that the worker solves while the page paints.
    $effect.pre(() => {
      if (this.key && this.contender) untrack(() => this.check(FIRST_TIMEOUT_MS))
      return () => this.stop()
    })
  }

  keepGoing(): void {
    this.check(this.timeoutMs * LONGER_FACTOR)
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
    this.controller?.abort()
    clearTimeout(this.longTimer)
    this.isRunningLong = false
  }

  private check(timeoutMs: number): void {
    const { puzzle } = doc
    if (!puzzle) return
    this.stop()
    this.longTimer = setTimeout(() => (this.isRunningLong = true), LONG_MS)
    const { signal } = (this.controller = new AbortController())
    this.timeoutMs = timeoutMs
    this.answer = null
    this.solutionIndex = 0
    const show = (judgement: Judgement) => {
      if (!signal.aborted) this.answer = { key: boardKey(puzzle), judgement }
    }
    const { engine, presolve } = view.preferences
    const options = { engine, presolve, limit: COUNT_CAP, keep: SOLUTIONS_KEPT, timeoutMs }
    void checkPuzzle(runJob, { puzzle, options }, { signal, onProgress: show }).then(
      (judgement) => {
        show(judgement)
        if (!signal.aborted) this.stop()
      },
    )
  }
}

export const live = new LiveCheck()
