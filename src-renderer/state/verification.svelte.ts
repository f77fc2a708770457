import { verifyPuzzle, type Verification } from '@shared/lab/verify'
import { boardKey } from '@shared/puzzle'
import { runJob } from '../bridge'
import { doc } from './document.svelte'
import { COUNT_CAP } from './live.svelte'
import { view } from './view.svelte'

const TIMEOUT_MS = 10_000

/** Every engine's answer for the selected puzzle. It is dropped as soon as the board changes. */
class EngineVerification {
  result = $state.raw<Verification | null>(null)
  running = $state(false)
  private controller?: AbortController

  /** Call once, from a component. */
  follow(): void {
    const key = $derived(doc.puzzle && boardKey(doc.puzzle))
    $effect.pre(() => {
      if (!key) return
      return () => {
        this.cancel()
        this.result = null
      }
    })
  }

  async start(): Promise<void> {
    if (!doc.puzzle) return
    this.cancel()
    const { signal } = (this.controller = new AbortController())
    this.result = { answers: [], disagreements: [] }
    this.running = true
    const { presolve } = view.preferences
    const options = { presolve, limit: COUNT_CAP, keep: 1, timeoutMs: TIMEOUT_MS }
    const onProgress = (soFar: Verification) => (this.result = soFar)
    await verifyPuzzle(runJob, doc.puzzle, options, { signal, onProgress })
    if (!signal.aborted) this.running = false
  }

  cancel(): void {
    this.controller?.abort()
    this.running = false
  }
}

export const verification = new EngineVerification()
