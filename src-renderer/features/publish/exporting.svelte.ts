import { today } from '@shared/base/days'
import { range } from '@shared/base/lists'
import { messageOf } from '@shared/base/words'
import { dateOf } from '@shared/board/schedule'
import { appraiseAll } from '@shared/jobs/batch'
import type { Puzzle } from '@shared/kinds'
import { UNPROVED, type Edition } from '@shared/publish/edition'
import { editionFlaws } from '@shared/publish/editions'
import { isForWeb, refusalOf } from '@shared/publish/options'
import { packFlaws } from '@shared/publish/pack-flaws'
import {
  puzzleFlaws,
  repeatFlaws,
  stoppedIn,
  type Flaw,
  type FormatPreview,
} from '@shared/publish/preflight'
import { isAfter } from '@shared/publish/site'
import type { Appraisal } from '@shared/puzzles/appraisal'
import { TEXT_FORMAT_NAMES, type TextFormat } from '@shared/puzzles/format-names'
import { lastingIds, withId } from '@shared/puzzles/ids'
import { earlier } from '@renderer/analysis/earlier.svelte'
import { afresh, Query } from '@renderer/analysis/query.svelte'
import { Task } from '@renderer/analysis/task.svelte'
import { request, runJob, tracked } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { announceExport } from '@renderer/document/notices.svelte'
import { view } from '@renderer/document/view.svelte'
import type { Choices } from './choices.svelte'

const SOLVER_FORMATS: TextFormat[] = ['lp', 'dimacs']
const AT_ONCE = { pauseMs: 0 }

export interface Progress {
  done: number
  total: number
}

/** One showing of the Export or Print dialog, which proves every puzzle afresh. Make it in a component. */
export class Exporting {
  private readonly appraisals = new WeakMap<Puzzle, Appraisal>()
  private refreshes = $state(0)
  readonly writing = new Task()
  proved = $state(0)
  progress = $state.raw<Progress>()

  /** The last day whose puzzles go into a page or a feed. It is asked afresh each time. */
  until = $state('')

  readonly scoped = $derived.by(() => {
    if (this.choices.form === 'board') return doc.puzzle ? [doc.index] : []
    return this.choices.scope === 'pack' ? range(doc.count) : doc.chosen
  })
  private readonly entries = $derived(doc.entries)
  private readonly isForWeb = $derived.by(() => isForWeb(this.choices.publication))

  /** The latest date, if that is yet to come and the file would show it. */
  readonly lastDay = $derived(
    this.isForWeb
      ? this.scoped
          .flatMap((place) => dateOf(this.entries[place].puzzle) ?? [])
          .filter((day) => day > today())
          .sort()
          .at(-1)
      : undefined,
  )
  readonly needsUntil = $derived.by(
    () => !!this.lastDay && !this.until && this.choices.pagePart !== 'preview',
  )

  /** Where each puzzle to be exported is in the open pack. */
  readonly places = $derived(
    this.lastDay && this.until
      ? this.scoped.filter((place) => !isAfter(this.until, this.entries[place].puzzle))
      : this.scoped,
  )
  readonly puzzles = $derived(this.places.map((place) => this.entries[place].puzzle))
  private readonly pack = $derived({ ...doc.details, puzzles: this.puzzles })
  private readonly needsProof = $derived.by(() => this.choices.publication !== undefined)

  private readonly earlierPacks = new Query(
    () => earlier.paths,
    () => earlier.read(),
    AT_ONCE,
  )
  private readonly proving = new Query(
    () => this.needsProof && this.puzzles,
    ({ signal }) => this.prove(this.puzzles, signal),
    AT_ONCE,
  )

  private readonly found = $derived.by(() => {
    void this.refreshes
    return this.puzzles.map((puzzle) => this.appraisals.get(puzzle))
  })

  private readonly puzzleFlaws = $derived.by(() => {
    const [{ puzzles, places, found }, packs] = [this, this.earlierPacks.value]
    if (!packs || !found.every((appraisal) => appraisal !== undefined)) return undefined
    return [
      ...puzzleFlaws(puzzles, found, (index) => places[index] + 1),
      ...repeatFlaws(packs, found),
    ]
  })

  readonly edition: Edition = $derived.by(() => ({
    pack: this.pack,
    proofs: this.found.map((appraisal) => appraisal ?? UNPROVED),
    options: this.choices.options,
  }))

  private readonly order = $derived.by(() => ({ format: this.choices.format, pack: this.pack }))
  readonly formatPreview = new Query<FormatPreview>(
    () => !this.needsProof && this.order,
    ({ signal }) => runJob('previewFormat', this.order, { signal }),
    { ...AT_ONCE, lingers: () => true },
  )
  /** Those that are worth offering for these puzzles, and the one that is chosen. */
  readonly formats = $derived.by(() =>
    TEXT_FORMAT_NAMES.filter(
      (name) =>
        name === this.choices.format ||
        (this.formatPreview.shown?.fitting.includes(name) &&
          (view.isAdvanced || !SOLVER_FORMATS.includes(name))),
    ),
  )

  private readonly book = $derived.by(() => ({ pack: this.pack, options: this.choices.options }))
  // A finding names its puzzle by index, so it counts only for the puzzles that it was made on.
  private readonly bookFlaws = new Query<Flaw[]>(
    () => this.choices.publication === 'pdf' && this.puzzleFlaws && this.book,
    ({ signal }) => tracked((id) => request('bookFlaws', { id, ...this.book }), { signal }),
    { ...AT_ONCE, lingers: () => this.puzzles },
  )

  private readonly checks = [this.earlierPacks, this.proving, this.bookFlaws, this.formatPreview]
  private writeError = $derived(afresh([this.book, this.order], ''))
  readonly error = $derived(this.writeError || this.checks.find(({ error }) => error)?.error)

  readonly refusal = $derived.by(() => refusalOf(this.choices.publication, this.puzzles.length))

  /** Undefined until every check has been made. */
  readonly flaws = $derived.by(() => {
    const { publication } = this.choices
    if (!publication) return this.formatPreview.value?.flaws
    const inPrint = publication === 'pdf' ? this.bookFlaws.shown : []
    if (!this.puzzleFlaws || !inPrint) return undefined
    const flaws = [
      ...this.puzzleFlaws,
      ...packFlaws(publication, this.edition, (index) => this.places[index] + 1),
      ...(this.choices.form === 'book' ? editionFlaws(doc.details, this.choices.edition) : []),
      ...inPrint,
    ]
    // A setter prints a draft to try it out.
    return this.choices.form === 'board' ? flaws.map((flaw) => ({ ...flaw, stops: false })) : flaws
  })

  constructor(readonly choices: Choices) {
    for (const check of this.checks) check.follow()
    $effect(() => this.writing.cancel)
  }

  /** Asks where, and says whether a file was written or the pages were printed. */
  async write(): Promise<boolean> {
    this.writeError = ''
    this.progress = { done: 0, total: 0 }
    try {
      const onProgress = (progress: Progress) => (this.progress = progress)
      const send = (id: number) => (this.choices.isForPrinter ? this.print(id) : this.save(id))
      const isDone = await this.writing.run((signal) => tracked(send, { signal, onProgress }))
      if (isDone) this.choices.remember()
      return isDone ?? false
    } catch (error) {
      this.writeError = messageOf(error)
      return false
    } finally {
      this.progress = undefined
    }
  }

  private print(id: number): Promise<boolean> {
    return request('print', { id, ...this.book })
  }

  private async save(id: number): Promise<boolean> {
    const { publication, format, options } = this.choices
    const refused = stoppedIn(this.flaws ?? [])
    const carried = this.puzzles.filter((_, index) => !refused.has(index))
    const { places } = this
    const isLinked = this.isForWeb && options.part === 'pages'
    const ids = isLinked ? lastingIds(doc.pack.puzzles) : []
    const puzzles = isLinked
      ? this.puzzles.map((puzzle, i) => withId(puzzle, ids[places[i]]))
      : this.puzzles
    const linked = new WeakMap(places.map((place, i) => [this.entries[place].puzzle, puzzles[i]]))
    const fileName = await (publication
      ? request('publish', { id, as: publication, pack: { ...this.pack, puzzles }, options })
      : request('exportPack', { id, format, pack: { ...this.pack, puzzles: carried } }))
    if (fileName && isLinked) doc.editAll((puzzle) => linked.get(puzzle) ?? puzzle)
    if (fileName && options.part === 'preview') this.choices.set({ preview: fileName })
    announceExport(fileName)
    return fileName !== null
  }

  private async prove(puzzles: Puzzle[], signal: AbortSignal): Promise<number> {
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
    return next
  }
}
