import type { Appraisal } from '@shared/appraisal'
import type { JobInput } from '@shared/jobs'
import type { Puzzle } from '@shared/kinds'
import { range } from '@shared/lists'
import type { Pack } from '@shared/pack'
import { UNPROVED, type Edition } from '@shared/publish/edition'
import { fontFlaws } from '@shared/publish/font-flaws'
import { refusalOf } from '@shared/publish/options'
import {
  appraiseAll,
  puzzleFlaws,
  stoppedIn,
  type Flaw,
  type Rehearsal,
} from '@shared/publish/preflight'
import { messageOf } from '@shared/words'
import { request, runJob, tracked } from '../bridge'
import { doc } from '../state/document.svelte'
import { announceExport } from '../state/files'
import { view } from '../state/view.svelte'
import { choices } from './choices.svelte'

const TIMEOUT_MS = 20_000

export interface Progress {
  done: number
  total: number
}

/** One showing of the Export dialog, which proves every puzzle afresh. Make it in a component. */
export class Exporting {
  private readonly appraisals = new WeakMap<Puzzle, Appraisal>()
  private refreshes = $state(0)
  // A finding names its puzzle by index, so it counts only for the pack that it was made on.
  private inspected = $state.raw<{ pack: Pack; flaws: Flaw[] }>()
  private rehearsed = $state.raw<{ order: JobInput<'rehearse'>; rehearsal: Rehearsal }>()
  private writing?: AbortController
  proved = $state(0)
  progress = $state.raw<Progress>()
  error = $state('')

  /** Where each puzzle to be exported is in the open pack. */
  readonly places = $derived(choices.scope === 'pack' ? range(doc.count) : doc.chosen)
  readonly puzzles = $derived(this.places.map((place) => doc.entries[place].puzzle))
  private readonly pack = $derived({ ...doc.details, puzzles: this.puzzles })
  private readonly needsProof = $derived(choices.publication !== undefined)

  private readonly found = $derived.by(() => {
    void this.refreshes
    return this.puzzles.map((puzzle) => this.appraisals.get(puzzle))
  })

  private readonly puzzleFlaws = $derived.by(() => {
    const { puzzles, places, found } = this
    if (!found.every((appraisal) => appraisal !== undefined)) return undefined
    return puzzleFlaws(puzzles, found, (index) => places[index] + 1)
  })

  readonly edition: Edition = $derived({
    pack: this.pack,
    proofs: this.found.map((appraisal) => appraisal ?? UNPROVED),
    options: choices.options,
  })

  private readonly order = $derived({ format: choices.format, pack: this.pack })
  readonly rehearsal = $derived(
    this.rehearsed?.order === this.order ? this.rehearsed.rehearsal : undefined,
  )
  private readonly bookFlaws = $derived(
    this.inspected?.pack === this.pack ? this.inspected.flaws : undefined,
  )

  readonly refusal = $derived(refusalOf(choices.publication, this.puzzles.length))

  /** Undefined until every check has been made. */
  readonly flaws = $derived.by(() => {
    const { publication } = choices
    if (!publication) return this.rehearsal?.flaws
    const inPrint = publication === 'pdf' ? this.bookFlaws : []
    if (!this.puzzleFlaws || !inPrint) return undefined
    return [...this.puzzleFlaws, ...fontFlaws(publication, this.edition), ...inPrint]
  })

  constructor() {
    this.follow(async (signal) => {
      if (this.needsProof) await this.prove(this.puzzles, signal)
    })
    this.follow(async (signal) => {
      if (choices.publication !== 'pdf' || !this.puzzleFlaws) return
      const { edition } = this
      this.inspected = { pack: edition.pack, flaws: await runJob('bookFlaws', edition, { signal }) }
    })
    this.follow(async (signal) => {
      if (this.needsProof) return
      const { order } = this
      this.rehearsed = { order, rehearsal: await runJob('rehearse', order, { signal }) }
    })
    $effect(() => () => this.cancel())
  }

  /** Asks where, and says whether a file was written. */
  async write(): Promise<boolean> {
    const { signal } = (this.writing = new AbortController())
    this.error = ''
    this.progress = { done: 0, total: 0 }
    try {
      const onProgress = (progress: Progress) => (this.progress = progress)
      const fileName = await tracked((id) => this.send(id), { signal, onProgress })
      announceExport(fileName)
      if (fileName) view.prefer({ publishing: choices.options })
      return fileName !== null
    } catch (error) {
      if (!signal.aborted) this.error = messageOf(error)
      return false
    } finally {
      this.progress = undefined
    }
  }

  cancel(): void {
    this.writing?.abort()
  }

  private send(id: number): Promise<string | null> {
    const { publication, format } = choices
    if (publication) return request('publish', { id, as: publication, edition: this.edition })
    const refused = stoppedIn(this.flaws ?? [])
    const puzzles = this.puzzles.filter((_, index) => !refused.has(index))
    return request('exportPack', { id, format, pack: { ...this.pack, puzzles } })
  }

  /** Runs a check again, and abandons the last run, whenever what it read has changed. */
  private follow(check: (signal: AbortSignal) => Promise<void>): void {
    $effect(() => {
      const controller = new AbortController()
      this.error = ''
      check(controller.signal).catch((error: unknown) => {
        if (!controller.signal.aborted) this.error = messageOf(error)
      })
      return () => controller.abort()
    })
  }

  private async prove(puzzles: Puzzle[], signal: AbortSignal): Promise<void> {
    const due = puzzles.filter((puzzle) => !this.appraisals.has(puzzle))
    const pace = { timeoutMs: TIMEOUT_MS, jobs: navigator.hardwareConcurrency, signal }
    let [next, shown] = [0, 0]
    this.proved = puzzles.length - due.length
    for await (const some of appraiseAll(runJob, due, pace)) {
      for (const appraisal of some) this.appraisals.set(due[next++], appraisal)
      this.proved = puzzles.length - due.length + next
      // Laying out a long book is slow, so the preview catches up less and less often.
      if (next < 8 * shown) continue
      shown = next
      this.refreshes++
    }
    this.refreshes++
  }
}
