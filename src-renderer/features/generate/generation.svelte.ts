import { cheapest } from '@shared/base/lists'
import { freshSeed } from '@shared/base/random'
import { messageOf, plural } from '@shared/base/words'
import type { NamedRules } from '@shared/genres/genre'
import { generateBatch } from '@shared/jobs/batch'
import { KIND_NAMES, RULES, type KindName } from '@shared/kinds'
import { withOptionsRead, type GenerateRequest } from '@shared/puzzles/generation'
import { gridOf, holesOf, ownRulesOf } from '@shared/puzzles/puzzle'
import {
  lengthOf,
  placedIn,
  requestFor,
  seriesFault,
  slotsOf,
  type Series,
} from '@shared/puzzles/series'
import { earlier } from '@renderer/analysis/earlier.svelte'
import { Task } from '@renderer/analysis/task.svelte'
import { runJob } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { notices } from '@renderer/document/notices.svelte'
import { Delivery } from './delivery'
import { PLANS, type PlanName } from './plans'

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

export interface Progress {
  made: number
  count: number
  /** The share of its allowance that the next puzzle has spent. */
  searched?: number
}

/** A batch on its way into the pack. It runs on while its dialog is closed. */
class Generation {
  request = $state.raw<GenerateRequest>({
    kind: KIND_NAMES[0],
    size: RULES[KIND_NAMES[0]].sizes.usual,
    difficulty: 'medium',
  })
  count = $state(10)
  plan = $state<PlanName>()
  /** With one, it sets the count and the difficulties. */
  series = $state<Series>()
  seed = $state('')
  progress = $state<Progress | null>(null)
  error = $state<string | null>(null)
  readonly task = new Task()

  /** Turns to the kind and size being edited, unless there is a batch or its failure to show. */
  open(): void {
    const { puzzle } = doc
    if (!puzzle || this.progress || this.error) return
    const { kind } = puzzle
    const { width } = gridOf(puzzle)
    const size = cheapest(RULES[kind].generator.sizes, (each) => Math.abs(each - width)) ?? width
    this.setKind(kind, size)
    this.request = { ...this.request, rules: ownRulesOf(puzzle), holes: undefined, ...this.shape }
  }

  /** The outline of the board that is open, if it has holes and such boards can be generated. */
  get shape(): Pick<GenerateRequest, 'size' | 'height' | 'holes'> | undefined {
    const [{ puzzle }, { holes, generator }] = [doc, RULES[this.request.kind]]
    if (!puzzle || !holes || holesOf(puzzle).length === 0) return undefined
    const { width, height } = gridOf(puzzle)
    if (![width, height].every((side) => generator.sizes.includes(side))) return undefined
    return {
      size: width,
      height: height === width ? undefined : height,
      holes: [...holesOf(puzzle)],
    }
  }

  choose(of: KindName | NamedRules): void {
    this.setKind(typeof of === 'string' ? of : 'custom')
    if (typeof of !== 'string') this.request = { ...this.request, rules: of }
  }

  /** Options, techniques and the sizes of a series belong to a kind, and do not outlast it. */
  setKind(kind: KindName, size = RULES[kind].sizes.usual): void {
    const { request, series } = this
    const isSame = kind === request.kind
    this.request = {
      ...(isSame && request),
      kind,
      size,
      holes: undefined,
      difficulty: request.difficulty,
    }
    if (!isSame) for (const part of series?.parts ?? []) part.size = undefined
  }

  choosePlan(plan?: PlanName): void {
    this.plan = plan
    this.series = plan && PLANS[plan]()
  }

  /** Resolves to whether the batch ended without an error. */
  async start(): Promise<boolean> {
    const series = $state.snapshot(this.series)
    const count = series ? lengthOf(series) : this.count
    const request = withSwitchesSet(this.request)
    const seed = this.seed.trim() || freshSeed()
    const delivery = new Delivery((made) => (this.progress = { made, count }))
    let made = 0
    const onSearch = (searched: number) => (this.progress = { made, count, searched })
    // So that Easier, Harder and Mend keep the symmetry that was asked for.
    const { symmetry = 'none' } = request
    const design = symmetry === 'none' ? {} : { symmetry }
    this.error = null
    try {
      doc.checkRoomFor(count)
      const fault = series && seriesFault(series)
      if (fault) throw new Error(fault)
      const slots = series && slotsOf(series, request.size)
      const requests = slots?.map((slot) => requestFor(request, slot)) ?? [request]
      const batch = { requests, count, first: 0, seed, jobs: navigator.hardwareConcurrency }
      await this.task.run(async (signal) => {
        const avoid = await earlier.read()
        for await (const puzzle of generateBatch(runJob, { ...batch, avoid }, signal, onSearch)) {
          const placed = series && slots ? placedIn(series, slots[made], puzzle) : puzzle
          made++
          await delivery.add({ ...placed, ...design })
        }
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
