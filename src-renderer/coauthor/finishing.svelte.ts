import type { Suggestion } from '@shared/coauthor'
import type { Puzzle } from '@shared/kinds'
import type { Difficulty } from '@shared/logic'
import { boardKey } from '@shared/puzzle'
import { messageOf } from '@shared/words'
import { runJob } from '../bridge'
import { doc } from '../state/document.svelte'
import { live } from '../state/live.svelte'
import { ADVISING_MS, coauthor } from './coauthor.svelte'

/** Completes a sketch, and goes back to the sketch for each further completion. */
class Finishing {
  difficulty = $state<Difficulty | undefined>()
  obstacle = $state<string | undefined>()
  private controller = $state.raw<AbortController | null>(null)
  private last = $state.raw<{ sketch: Puzzle; made: Suggestion; asked?: Difficulty } | null>(null)

  readonly isWorking = $derived(this.controller !== null)

  /** Present while the board is as it was finished. */
  readonly outcome = $derived(
    this.last && boardKey(this.last.made.puzzle) === live.key ? this.last : null,
  )

  async start(): Promise<void> {
    this.cancel()
    const { signal } = (this.controller = new AbortController())
    const { difficulty } = this
    const sketch = this.outcome?.sketch ?? doc.selected
    const input = { puzzle: sketch, difficulty, seed: Math.random(), timeoutMs: ADVISING_MS }
    const {
      suggestions: [made],
      obstacle,
    } = await runJob('complete', input, { signal }).catch((error) => ({
      suggestions: [],
      obstacle: `Finishing failed: ${messageOf(error)}.`,
    }))
    if (signal.aborted) return
    this.controller = null
    this.obstacle = obstacle
    if (!made) return
    this.last = { sketch, made, asked: difficulty }
    coauthor.apply(made)
  }

  cancel(): void {
    this.controller?.abort()
    this.controller = null
    this.obstacle = undefined
  }

  /** Call once, from a component. An edit, or a move to another puzzle, cancels the search. */
  follow(): void {
    const question = $derived(`${doc.entry?.id} ${coauthor.brief}`)
    $effect(() => (question ? () => this.cancel() : undefined))
  }
}

export const finishing = new Finishing()
