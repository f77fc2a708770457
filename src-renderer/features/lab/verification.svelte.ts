import { verifyPuzzle, type Verification } from '@shared/lab/verify'
import { boardKey } from '@shared/puzzles/puzzle'
import { COUNT_CAP } from '@renderer/analysis/live.svelte'
import { Task } from '@renderer/analysis/task.svelte'
import { runJob } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { view } from '@renderer/document/view.svelte'

export const ENGINE_NOTES: Record<string, string> = {
  auto: 'Regent’s own fast path for each kind',
  backtrack: 'Plain recursive search',
  propagate: 'Domains, propagation and smallest domain first',
  sat: 'CNF on logic-solver',
  cpsat: 'Google OR-Tools CP-SAT',
  asp: 'An answer set program on clingo',
}

const TIMEOUT_MS = 10_000

/** Every engine's answer for the selected puzzle. It is dropped as soon as the board changes. */
class EngineVerification {
  result = $state.raw<Verification | null>(null)
  readonly task = new Task()

  /** Call once, from a component. */
  follow(): void {
    const key = $derived(doc.puzzle && boardKey(doc.puzzle))
    $effect.pre(() => {
      if (!key) return
      return () => {
        this.task.cancel()
        this.result = null
      }
    })
  }

  async start(): Promise<void> {
    const { puzzle } = doc
    if (!puzzle) return
    this.result = { answers: [], disagreements: [] }
    const { presolve } = view.preferences
    const options = { presolve, limit: COUNT_CAP, keep: 1, timeoutMs: TIMEOUT_MS }
    const onProgress = (soFar: Verification) => (this.result = soFar)
    await this.task.run((signal) => verifyPuzzle(runJob, puzzle, options, { signal, onProgress }))
  }
}

export const verification = new EngineVerification()
