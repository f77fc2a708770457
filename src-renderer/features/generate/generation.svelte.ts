import { cheapest } from '@shared/base/lists'
import { freshSeed } from '@shared/base/random'
import { messageOf, plural } from '@shared/base/words'
import { generateBatch } from '@shared/jobs/batch'
import { KIND_NAMES, RULES } from '@shared/kinds'
import { withOptionsRead, type GenerateRequest } from '@shared/puzzles/generation'
import { gridOf } from '@shared/puzzles/puzzle'
import { Task } from '@renderer/analysis/task.svelte'
import { runJob } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { notices } from '@renderer/document/notices.svelte'
import { Delivery } from './delivery'

/** A box that is not ticked means no, where an option left out would leave it to the generator. */
function withSwitchesSet(request: GenerateRequest): GenerateRequest {
  const switches = Object.entries(RULES[request.kind].generator.options).filter(
    ([, option]) => option.whenOff,
  )
  return {
    ...Object.fromEntries(switches.map(([name]) => [name, false])),
    ...withOptionsRead(request),
  }
}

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

  /** Turns to the kind and size being edited, unless there is a batch or its failure to show. */
  open(): void {
    const { puzzle } = doc
    if (!puzzle || this.progress || this.error) return
    const { kind } = puzzle
    const { width } = gridOf(puzzle)
    const size = cheapest(RULES[kind].generator.sizes, (each) => Math.abs(each - width)) ?? width
    const { difficulty } = this.request
    this.request = { ...(kind === this.request.kind && this.request), kind, size, difficulty }
  }

  /** Resolves to whether the batch ended without an error. */
  async start(): Promise<boolean> {
    const { count } = this
    const request = withSwitchesSet(this.request)
    const seed = this.seed.trim() || freshSeed()
    const batch = { request, count, first: 0, seed, jobs: navigator.hardwareConcurrency }
    const delivery = new Delivery((made) => (this.progress = { made, count }))
    // So that Easier, Harder and Mend keep the symmetry that was asked for.
    const { symmetry = 'none' } = request
    const design = symmetry === 'none' ? {} : { symmetry }
    this.error = null
    try {
      doc.checkRoomFor(count)
      await this.task.run(async (signal) => {
        for await (const puzzle of generateBatch(runJob, batch, signal))
          delivery.add({ ...puzzle, ...design })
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
