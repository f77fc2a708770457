import { untrack } from 'svelte'
import { clamp } from '@shared/base/lists'
import { runInHalves } from '@shared/jobs/batch'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { duplicatesIn, type Appraisal } from '@shared/puzzles/appraisal'
import { boardKey } from '@shared/puzzles/puzzle'
import { runJob } from '@renderer/bridge'
import { doc, type Entry } from '@renderer/document/document.svelte'
import { live } from './live.svelte'
import { Task } from './task.svelte'

const TIMEOUT_MS = 2000
const CHECK = { engine: 'auto', limit: 2, keep: 0, timeoutMs: TIMEOUT_MS } as const
/** Batches grow or shrink to take about this long. */
const BATCH_MS = 200
const LARGEST_BATCH = 400
/** A puzzle that is being painted is appraised once the brush has rested for this long. */
const REST_MS = 300

export type Facts = Pick<Appraisal, 'verdict'> & Partial<Appraisal> & { isDraft?: boolean }

interface Known {
  puzzle: Puzzle
  facts: Facts
  /** How many of the passes have been made. */
  passes: number
}

type Pass = (puzzles: Puzzle[], signal: AbortSignal) => Promise<Facts[]>

/** Verdicts are far quicker than grades, so the whole pack gets them first. */
const PASSES: Pass[] = [
  async (puzzles, signal) =>
    (await runJob('checkMany', { puzzles, options: CHECK }, { signal })).map(({ verdict }) => ({
      verdict,
    })),
  async (puzzles, signal) =>
    (await runJob('appraise', { puzzles, timeoutMs: TIMEOUT_MS }, { signal })).map(
      ({ solution, ...facts }) => facts,
    ),
]

/** Works out the verdict, grade and duplicates of every puzzle in the pack, behind the live check. */
class Appraisals {
  // A plain map with one signal: a signal for each of 100,000 puzzles would cost far more.
  private readonly known = new Map<number, Known>()
  private version = $state(0)
  private readonly task = new Task()
  private sweeping: Promise<void> | null = null
  isWorking = $state(false)

  /** In the pack's order. It follows the pack's layout and not every stroke, to keep those cheap. */
  readonly all = $derived.by(() => {
    void [this.version, doc.layout]
    return untrack(() => doc.entries.map((entry) => this.current(entry)?.facts))
  })

  readonly duplicates = $derived(duplicatesIn(this.all.map((facts) => facts?.key)))

  factsOf(entry: Entry): Facts | undefined {
    void this.version
    return this.current(entry)?.facts
  }

  /** Call once, from a component. */
  follow(): void {
    $effect(() => {
      void doc.opening
      this.known.clear()
      return this.task.cancel
    })
    $effect(() => {
      void doc.layout
      void untrack(() => this.catchUp())
    })
    $effect(() => {
      const [entry, verdict] = [doc.entry, live.judgement?.verdict]
      const timer = setTimeout(() => {
        // The live check may have been given longer than a batch allows.
        if (
          entry &&
          verdict &&
          verdict !== 'unknown' &&
          this.current(entry)?.facts.verdict !== verdict
        ) {
          this.note(entry, { verdict }, 1)
        }
        this.version++
        void this.catchUp()
      }, REST_MS)
      return () => clearTimeout(timer)
    })
  }

  /** Resolves when every puzzle has been appraised. */
  catchUp(): Promise<void> {
    this.sweeping ??= this.sweep().finally(() => {
      this.sweeping = null
      this.isWorking = false
    })
    return this.sweeping
  }

  private current({ id, puzzle }: Entry): Known | undefined {
    const known = this.known.get(id)
    const isSame = known && (known.puzzle === puzzle || boardKey(known.puzzle) === boardKey(puzzle))
    return isSame ? known : undefined
  }

  private note(entry: Entry, found: Facts | undefined, passes: number): void {
    const proved = this.current(entry)?.facts.verdict ?? 'unknown'
    const verdict = !found || found.verdict === 'unknown' ? proved : found.verdict
    const { id, puzzle } = entry
    const isDraft = rulesOf(puzzle).problems(puzzle).length > 0
    this.known.set(id, { puzzle, facts: { ...found, verdict, isDraft }, passes })
  }

  private async sweep(): Promise<void> {
    for (let pass = 0; pass < PASSES.length;) {
      const due = doc.entries.filter((entry) => (this.current(entry)?.passes ?? 0) <= pass)
      if (due.length > 0) await this.task.run((signal) => this.appraise(due, pass, signal))
      pass = due.length > 0 ? 0 : pass + 1
    }
  }

  /** Gives way when the pack's layout changes, so that new puzzles get their verdicts promptly. */
  private async appraise(due: Entry[], pass: number, signal: AbortSignal): Promise<void> {
    const { layout } = doc
    this.isWorking = true
    for (let from = 0, size = 8; from < due.length && doc.layout === layout;) {
      const batch = due.slice(from, (from += size))
      const started = performance.now()
      const found = await runInHalves(
        batch.map(({ puzzle }) => puzzle),
        (puzzles) => PASSES[pass](puzzles, signal),
        signal,
      )
      if (signal.aborted) return
      batch.forEach((entry, i) => this.note(entry, found[i], pass + 1))
      this.version++
      const fitting = Math.ceil((size * BATCH_MS) / (performance.now() - started + 1))
      size = clamp(fitting, 1, Math.min(4 * size, LARGEST_BATCH))
    }
  }
}

export const appraisals = new Appraisals()
