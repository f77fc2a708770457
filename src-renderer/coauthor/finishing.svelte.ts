import type { Suggestion } from '@shared/coauthor'
import type { Puzzle } from '@shared/kinds'
import type { Difficulty } from '@shared/logic'
import { messageOf } from '@shared/words'
import { runJob } from '../bridge'
import { doc } from '../state/document.svelte'
import { ADVISING_MS, coauthor } from './coauthor.svelte'

interface Outcome {
  sketch: Puzzle
  made: Suggestion
  asked?: Difficulty
  brief: typeof coauthor.brief
}

/** Completes a sketch, and goes back to the sketch for each further completion. */
class Finishing {
  difficulty = $state<Difficulty | undefined>()
  obstacle = $state<string | undefined>()
  private controller = $state.raw<AbortController | null>(null)
  private last = $state.raw<Outcome | null>(null)

  readonly isWorking = $derived(this.controller !== null)

  /** Present while the board is as it was finished. The sketch knows nothing of a later lock or pin. */
  readonly outcome = $derived(this.last?.brief === coauthor.brief ? this.last : null)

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
    coauthor.apply(made)
    this.last = { sketch, made, asked: difficulty, brief: coauthor.brief }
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
