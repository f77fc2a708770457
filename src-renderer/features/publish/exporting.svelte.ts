import { range } from '@shared/base/lists'
import { messageOf } from '@shared/base/words'
import { appraiseAll } from '@shared/jobs/batch'
import type { JobInput } from '@shared/jobs/jobs'
import type { Puzzle } from '@shared/kinds'
import { UNPROVED, type Edition } from '@shared/publish/edition'
import { colourFlaws } from '@shared/publish/colour-flaws'
import { fontFlaws } from '@shared/publish/font-flaws'
import { refusalOf } from '@shared/publish/options'
import { puzzleFlaws, stoppedIn, type Flaw, type FormatPreview } from '@shared/publish/preflight'
import type { Appraisal } from '@shared/puzzles/appraisal'
import { follow, Task } from '@renderer/analysis/task.svelte'
import { request, runJob, tracked } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { announceExport } from '@renderer/document/notices.svelte'
import type { Choices } from './choices.svelte'

export interface Progress {
  done: number
  total: number
}

/** One showing of the Export or Print dialog, which proves every puzzle afresh. Make it in a component. */
export class Exporting {
  private readonly appraisals = new WeakMap<Puzzle, Appraisal>()
  private refreshes = $state(0)
  // A finding names its puzzle by index, so it counts only for the puzzles that it was made on.
  private inspected = $state.raw<{ puzzles: Puzzle[]; flaws: Flaw[] }>()
  private previewed = $state.raw<{
    order: JobInput<'previewFormat'>
    formatPreview: FormatPreview
  }>()
  readonly writing = new Task()
  proved = $state(0)
  progress = $state.raw<Progress>()
  error = $state('')

  /** Where each puzzle to be exported is in the open pack. */
  readonly places = $derived.by(() => {
    if (this.choices.form === 'board') return doc.puzzle ? [doc.index] : []
    return this.choices.scope === 'pack' ? range(doc.count) : doc.chosen
  })
  private readonly entries = $derived(doc.entries)
  readonly puzzles = $derived(this.places.map((place) => this.entries[place].puzzle))
  private readonly pack = $derived({ ...doc.details, puzzles: this.puzzles })
  private readonly needsProof = $derived.by(() => this.choices.publication !== undefined)

  private readonly found = $derived.by(() => {
    void this.refreshes
    return this.puzzles.map((puzzle) => this.appraisals.get(puzzle))
  })

  private readonly puzzleFlaws = $derived.by(() => {
    const { puzzles, places, found } = this
    if (!found.every((appraisal) => appraisal !== undefined)) return undefined
    return puzzleFlaws(puzzles, found, (index) => places[index] + 1)
  })

  readonly edition: Edition = $derived.by(() => ({
    pack: this.pack,
    proofs: this.found.map((appraisal) => appraisal ?? UNPROVED),
    options: this.choices.options,
  }))

  private readonly order = $derived.by(() => ({ format: this.choices.format, pack: this.pack }))
  readonly formatPreview = $derived(
    this.previewed?.order === this.order ? this.previewed.formatPreview : undefined,
  )
  private readonly bookFlaws = $derived(
    this.inspected?.puzzles === this.puzzles ? this.inspected.flaws : undefined,
  )

  readonly refusal = $derived.by(() => refusalOf(this.choices.publication, this.puzzles.length))

  /** Undefined until every check has been made. */
  readonly flaws = $derived.by(() => {
    const { publication } = this.choices
    if (!publication) return this.formatPreview?.flaws
    const inPrint = publication === 'pdf' ? this.bookFlaws : []
    if (!this.puzzleFlaws || !inPrint) return undefined
    const flaws = [
      ...this.puzzleFlaws,
      ...colourFlaws(publication, this.edition),
      ...fontFlaws(publication, this.edition),
      ...inPrint,
    ]
    // A setter prints a draft to try it out.
    return this.choices.form === 'board' ? flaws.map((flaw) => ({ ...flaw, stops: false })) : flaws
  })

  constructor(readonly choices: Choices) {
    this.follow(async (signal) => {
      if (this.needsProof) await this.prove(this.puzzles, signal)
    })
    this.follow(async (signal) => {
      if (this.choices.publication !== 'pdf' || !this.puzzleFlaws) return
      const order = { pack: this.pack, options: this.choices.options }
      const flaws = await tracked((id) => request('bookFlaws', { id, ...order }), { signal })
      this.inspected = { puzzles: order.pack.puzzles, flaws }
    })
    this.follow(async (signal) => {
      if (this.needsProof) return
      const { order } = this
      this.previewed = { order, formatPreview: await runJob('previewFormat', order, { signal }) }
    })
    $effect(() => this.writing.cancel)
  }

  /** Asks where, and says whether a file was written or the pages were printed. */
  async write(): Promise<boolean> {
    this.error = ''
    this.progress = { done: 0, total: 0 }
    try {
      const onProgress = (progress: Progress) => (this.progress = progress)
      const send = (id: number) => (this.choices.isForPrinter ? this.print(id) : this.save(id))
      const isDone = await this.writing.run((signal) => tracked(send, { signal, onProgress }))
      if (isDone) this.choices.remember()
      return isDone ?? false
    } catch (error) {
      this.error = messageOf(error)
      return false
    } finally {
      this.progress = undefined
    }
  }

  private print(id: number): Promise<boolean> {
    return request('print', { id, pack: this.pack, options: this.choices.options })
  }

  private async save(id: number): Promise<boolean> {
    const { publication, format, options } = this.choices
    const refused = stoppedIn(this.flaws ?? [])
    const carried = this.puzzles.filter((_, index) => !refused.has(index))
    const fileName = await (publication
      ? request('publish', { id, as: publication, pack: this.pack, options })
      : request('exportPack', { id, format, pack: { ...this.pack, puzzles: carried } }))
    announceExport(fileName)
    return fileName !== null
  }

  private follow(check: (signal: AbortSignal) => Promise<void>): void {
    follow(
      (signal) => {
        this.error = ''
        return check(signal)
      },
      (error) => (this.error = messageOf(error)),
    )
  }

  private async prove(puzzles: Puzzle[], signal: AbortSignal): Promise<void> {
    const due = puzzles.filter((puzzle) => !this.appraisals.has(puzzle))
    const prove = (some: Puzzle[]) =>
      tracked((id) => request('prove', { id, puzzles: some }), { signal })
    let [next, shown] = [0, 0]
    this.proved = puzzles.length - due.length
    for await (const some of appraiseAll(prove, due, navigator.hardwareConcurrency)) {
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
