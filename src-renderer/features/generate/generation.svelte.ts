import { freshSeed } from '@shared/base/random'
import { messageOf, plural } from '@shared/base/words'
import { generateBatch } from '@shared/jobs/batch'
import { KIND_NAMES, RULES } from '@shared/kinds'
import type { GenerateRequest } from '@shared/puzzles/generation'
import { Task } from '@renderer/analysis/task.svelte'
import { runJob } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { notices } from '@renderer/document/notices.svelte'
import { Delivery } from './delivery'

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
  readonly task = new Task()

  /** Resolves to whether the batch ended without an error. */
  async start(): Promise<boolean> {
    const { request, count } = this
    const seed = this.seed.trim() || freshSeed()
    const batch = { request, count, first: 0, seed, jobs: navigator.hardwareConcurrency }
    const delivery = new Delivery((made) => (this.progress = { made, count }))
    this.error = null
    try {
      doc.checkRoomFor(count)
      await this.task.run(async (signal) => {
        for await (const puzzle of generateBatch(runJob, batch, signal)) delivery.add(puzzle)
      })
    } catch (error) {
      this.error = `${messageOf(error).replace(/\.$/, '')}.`
    }
    this.progress = null
    await notices.guard(() => {
      const added = delivery.finish()
      if (added > 0) notices.tell(`Added ${plural(added, 'puzzle')} from seed ${seed}`)
    })
    return this.error === null
  }

  /** Call once, from a component. A batch ends with its pack. */
  follow(): void {
    $effect(() => (doc.opening ? this.task.cancel : undefined))
  }
}

export const generation = new Generation()
