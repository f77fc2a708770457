import { generateBatch } from '@shared/batch'
import type { GenerateRequest } from '@shared/generation'
import { KIND_NAMES, RULES, type Puzzle } from '@shared/kinds'
import { freshSeed } from '@shared/random'
import { messageOf, plural } from '@shared/words'
import { runJob } from '../bridge'
import { doc } from '../state/document.svelte'
import { lifecycle } from '../state/files'
import { kit } from '../state/kit.svelte'
import { notices } from '../state/notices.svelte'

const DELIVERY_MS = 200
/** A delivery is an undo step, so it waits this long after an edit for that to be taken back. */
const AFTER_EDIT_MS = 10_000

/** A batch on its way into the pack. It runs on while its dialog is closed. */
class Generation {
  request = $state.raw<GenerateRequest>({
    kind: KIND_NAMES[0],
    size: RULES[KIND_NAMES[0]].sizes.usual,
    difficulty: 'medium',
  })
  count = $state(10)
  seed = $state('')
  progress = $state<{ made: number; count: number } | null>(null)
  error = $state<string | null>(null)
  private controller?: AbortController

  /** Resolves to whether the batch ended without an error. */
  async start(): Promise<boolean> {
    const { request, count } = this
    const { signal } = (this.controller = new AbortController())
    const batch = {
      request,
      count,
      first: 0,
      seed: this.seed.trim() || freshSeed(),
      jobs: navigator.hardwareConcurrency,
    }
    const { opening } = doc
    const gesture = Symbol()
    const ready: Puzzle[] = []

    let made = 0
    let { entries } = doc
    let heldUntil = 0
    const deliver = () => {
      if (ready.length > 0) doc.append(ready.splice(0), gesture)
      entries = doc.entries
    }
    this.error = null
    this.progress = { made, count }
    const timer = setInterval(() => {
      if (doc.opening !== opening) return this.cancel()
      if (doc.entries !== entries) [entries, heldUntil] = [doc.entries, Date.now() + AFTER_EDIT_MS]
      this.progress = { made, count }
      // Not in the middle of a stroke, which would become two undo steps.
      const isFree = !kit.isDragging && lifecycle.phase.name === 'editing'
      if (isFree && Date.now() >= heldUntil) void notices.guard(deliver)
    }, DELIVERY_MS)
    try {
      doc.checkRoomFor(count)
      for await (const puzzle of generateBatch(runJob, batch, signal)) {
        ready.push(puzzle)
        made++
      }
    } catch (error) {
      if (!signal.aborted) this.error = `${messageOf(error).replace(/\.$/, '')}.`
    }
    clearInterval(timer)
    this.progress = null
    if (doc.opening !== opening) return true
    await notices.guard(deliver)
    if (made > 0) notices.tell(`Added ${plural(made, 'puzzle')} from seed ${batch.seed}`)
    return this.error === null
  }

  cancel(): void {
    this.controller?.abort()
  }
}

export const generation = new Generation()
