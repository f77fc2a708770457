import type { DifferenceScale } from '@shared/lab/figures'
import type { Contender } from '@shared/lab/contenders'
import {
  runExperiment,
  runsIn,
  type LabProgress,
  type LabPuzzle,
  type Plan,
} from '@shared/lab/experiment'
import type { Results } from '@shared/lab/results'
import type { Pair } from '@shared/lab/statistics'
import { ENGINE_NAMES } from '@shared/puzzles/verdict'
import { Task } from '@renderer/analysis/task.svelte'
import { request, runJob } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { lifecycle } from '@renderer/document/open-pack'
import { verification } from './verification.svelte'

export const MAX_REPEATS = 1000

/** Drawing competes with the runs being timed, so it is kept rare. */
const MS_BETWEEN_DRAWS = 1000

/** The lab's settings and last results, which outlast its dialog. */
class Lab {
  source = $state<'pack' | 'files' | 'generated'>('pack')
  fromGenerator = $state.raw<LabPuzzle[]>([])
  fromFiles = $state.raw<LabPuzzle[]>([])
  engines = $state<Contender[]>([...ENGINE_NAMES])
  /** Null while their fields are empty. */
  repeats = $state<number | null>(3)
  timeoutSeconds = $state<number | null>(5)

  results = $state.raw<Results | null>(null)
  progress = $state.raw<{ done: number; total: number } | null>(null)
  showing = $state<'times' | 'difference'>('times')
  /** Until one is chosen, it suits the results. */
  scale = $state<DifferenceScale>()
  private wantedPair = $state.raw<Contender[]>([])
  readonly task = new Task()

  private readonly fromPack = $derived(
    doc.entries.map(({ puzzle }, i) => ({
      puzzle,
      source: lifecycle.title,
      number: i + 1,
    })),
  )

  readonly plan: Plan = $derived({
    labPuzzles: { pack: this.fromPack, files: this.fromFiles, generated: this.fromGenerator }[
      this.source
    ],
    engines: [...this.engines],
    repeats: this.repeats ?? 0,
    timeoutMs: (this.timeoutSeconds ?? 0) * 1000,
  })

  /** What keeps the plan from being run. */
  readonly obstacle = $derived.by(() => {
    const { labPuzzles, engines, repeats, timeoutMs } = this.plan
    if (labPuzzles.length === 0) return 'Choose some puzzles.'
    if (engines.length === 0) return 'Choose at least one engine.'
    if (!Number.isInteger(repeats) || repeats < 1 || repeats > MAX_REPEATS) {
      return `Repeats must be a whole number from 1 to ${MAX_REPEATS}.`
    }
    return timeoutMs > 0 ? null : 'The timeout must be above 0 seconds.'
  })

  /** The two engines being compared, if that is what is on show. */
  readonly pair = $derived.by((): Pair | undefined => {
    const engines = this.results?.engines ?? []
    if (this.showing === 'times' || engines.length < 2) return undefined
    const [first = engines[1], second = engines[0]] = this.wantedPair
    const isMeasured = engines.includes(first) && engines.includes(second)
    return isMeasured ? [first, second] : [engines[1], engines[0]]
  })

  /** Picking the engine that is on the other side swaps the two. */
  pick(side: number, engine: Contender): void {
    const { pair } = this
    if (!pair) return
    this.wantedPair = pair[1 - side] === engine ? pair.toReversed() : pair.with(side, engine)
  }

  async chooseFiles(): Promise<void> {
    this.fromFiles = (await request('chooseLabPuzzles')) ?? this.fromFiles
  }

  async start(): Promise<void> {
    verification.task.cancel()
    this.results = null
    this.scale = undefined
    this.progress = { done: 0, total: runsIn(this.plan) }
    let lastDraw = performance.now()
    const onProgress = ({ results, ...progress }: LabProgress) => {
      this.progress = progress
      if (performance.now() - lastDraw < MS_BETWEEN_DRAWS) return
      lastDraw = performance.now()
      this.results = { ...results }
    }
    // A run that is cancelled still has results to show.
    await this.task.run(async (signal) => {
      const results = await runExperiment(runJob, this.plan, { signal, onProgress })
      this.results = results.puzzles.length > 0 ? results : null
      this.progress = null
    })
  }
}

export const lab = new Lab()
