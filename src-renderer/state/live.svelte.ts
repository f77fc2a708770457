import { untrack } from 'svelte'
import { checkPuzzle } from '@shared/check'
import { boardKey } from '@shared/puzzle'
import type { Judgement } from '@shared/verdict'
import { runJob } from '../bridge'
import { doc } from './document.svelte'
import { view } from './view.svelte'

const COUNT_CAP = 100
const SOLUTIONS_KEPT = 24
const FIRST_TIMEOUT_MS = 2000
const LONGER_FACTOR = 5

/** The verdict on the selected puzzle. */
class LiveCheck {
  private answer = $state.raw<{ key: string; judgement: Judgement } | null>(null)
  private controller?: AbortController
  private timeoutMs = FIRST_TIMEOUT_MS
  solutionIndex = $state(0)

  /** Retitling leaves this alone, and so starts no check. */
  readonly key = $derived(doc.puzzle && boardKey(doc.puzzle))

  /** Null while checking. An answer counts only for the very board that it was worked out for. */
  readonly judgement = $derived(
    this.answer && this.answer.key === this.key ? this.answer.judgement : null,
  )

  readonly shownSolution = $derived(
    view.showSolution ? this.judgement?.solutions[this.solutionIndex] : undefined,
  )

  /** Call once, from a component. */
  follow(): void {
    // Before the board is redrawn, so that the worker solves while the page paints.
    $effect.pre(() => {
      if (this.key) untrack(() => this.check(FIRST_TIMEOUT_MS))
      return () => this.controller?.abort()
    })
  }

  keepGoing(): void {
    this.check(this.timeoutMs * LONGER_FACTOR)
  }

  private check(timeoutMs: number): void {
    const { puzzle } = doc
    if (!puzzle) return
    this.controller?.abort()
    const { signal } = (this.controller = new AbortController())
    this.timeoutMs = timeoutMs
    this.answer = null
    this.solutionIndex = 0
    const show = (judgement: Judgement) => {
      if (!signal.aborted) this.answer = { key: boardKey(puzzle), judgement }
    }
    const options = { engine: 'auto', limit: COUNT_CAP, keep: SOLUTIONS_KEPT, timeoutMs } as const
    void checkPuzzle(runJob, { puzzle, options }, { signal, onProgress: show }).then(show)
  }
}

export const live = new LiveCheck()
