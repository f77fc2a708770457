import { messageOf } from '@shared/base/words'
import type { Puzzle } from '@shared/kinds'
import type { Suggestion } from '@shared/puzzles/advice'
import type { Difficulty } from '@shared/puzzles/logic'
import { Task } from '@renderer/analysis/task.svelte'
import { runJob } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { ADVISING_MS, coauthor } from './coauthor.svelte'

interface Outcome {
  sketch: Puzzle
  made: Suggestion
  asked?: Difficulty
  inputKey: typeof coauthor.inputKey
}

/** Completes a sketch, and goes back to the sketch for each further completion. */
class Finishing {
  difficulty = $state<Difficulty | undefined>()
  obstacle = $state<string | undefined>()
  readonly task = new Task()
  private last = $state.raw<Outcome | null>(null)

  /** Present while the board is as it was finished. The sketch knows nothing of a later lock or pin. */
  readonly outcome = $derived(this.last?.inputKey === coauthor.inputKey ? this.last : null)

  async start(): Promise<void> {
    this.obstacle = undefined
    const { difficulty } = this
    const sketch = this.outcome?.sketch ?? doc.selected
    const input = { puzzle: sketch, difficulty, seed: Math.random(), timeoutMs: ADVISING_MS }
    const advice = await this.task
      .run((signal) => runJob('complete', input, { signal }))
      .catch((error) => ({ suggestions: [], obstacle: `Finishing failed: ${messageOf(error)}.` }))
    if (!advice) return
    const [made] = advice.suggestions
    this.obstacle = advice.obstacle
    if (!made) return
    coauthor.apply(made)
    this.last = { sketch, made, asked: difficulty, inputKey: coauthor.inputKey }
  }

  cancel(): void {
    this.task.cancel()
    this.obstacle = undefined
  }

  /** Call once, from a component. An edit, or a move to another puzzle, cancels the search. */
  follow(): void {
    const question = $derived(`${doc.entry?.id} ${coauthor.inputKey}`)
    $effect(() => (question ? () => this.cancel() : undefined))
  }
}

export const finishing = new Finishing()
