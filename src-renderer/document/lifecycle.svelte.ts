import { SvelteSet } from 'svelte/reactivity'
import { Queue } from '@shared/base/queue'
import { messageOf } from '@shared/base/words'
import type { Puzzle } from '@shared/kinds'
import type { OpenedPack, PackFile, Request } from '@shared/protocol/ipc'
import { UNTITLED_PACK, versionFor } from '@shared/puzzles/pack'
import type { PackDocument } from './document.svelte'

/** From the first change to the autosave, however many changes follow it. */
const AUTOSAVE_MS = 700
const RETRY_MS = 5000

type Phase =
  | { name: 'editing' | 'saving' | 'opening' | 'closing' | 'closed' }
  /** An earlier run left work. Nothing is written until the user restores or discards it. */
  | { name: 'recovering'; unsaved: OpenedPack; decide(restores: boolean): void }

/** Gives null once the signal is aborted, and leaves the task to end by itself. */
const unlessAborted = <T>(signal: AbortSignal, task: () => Promise<T>) =>
  new Promise<T | null>((resolve, reject) => {
    if (signal.aborted) return resolve(null)
    const giveUp = () => resolve(null)
    signal.addEventListener('abort', giveUp)
    task()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', giveUp))
  })

/**
 * The one owner of the open pack's life: which file it belongs to, whether it is saved, and what
 * the autosave holds. Commands run one at a time, in order. Editing is never held up.
 */
export class Lifecycle {
  phase = $state.raw<Phase>({ name: 'editing' })
  file = $state.raw<PackFile | null>(null)
  /** The revision that the file holds. */
  private saved = $state.raw<unknown>(null)

  private readonly commands = new Queue()
  private readonly lateEdits = new SvelteSet<Promise<unknown>>()
  /** Close calls off every Open before it, since a read may never end. */
  private opens = new AbortController()
  /** Present from a Close until it is done or cancelled. */
  private closing?: AbortController
  private recovery: Promise<void> = Promise.resolve()
  private timer?: ReturnType<typeof setTimeout>
  private isAutosaveFailing = false

  constructor(
    private readonly doc: PackDocument,
    private readonly request: Request,
    private readonly warn: (text: string) => void,
  ) {}

  get isDirty(): boolean {
    return this.doc.revision !== this.saved || this.doc.hasWaiting
  }

  get title(): string {
    return this.doc.details.title || UNTITLED_PACK
  }

  start(opened: OpenedPack, unsaved?: OpenedPack): void {
    this.show(opened)
    if (!unsaved) return
    this.recovery = new Promise((resume) => {
      const decide = (restores: boolean) => {
        if (this.phase.name !== 'recovering') return
        if (restores) this.show(unsaved)
        this.phase = { name: 'editing' }
        void this.autosave()
        resume()
      }
      this.phase = { name: 'recovering', unsaved, decide }
    })
  }

  /** Call after each change to the pack. */
  noteChange(): void {
    if (this.isDirty) this.autosaveIn(AUTOSAVE_MS)
    else void this.autosave()
  }

  async save(askWhere = false): Promise<void> {
    if (this.phase.name !== 'recovering') await this.command('saving', () => this.write(askWhere))
  }

  /** Puts another pack in this one's place. `read` gives null if the user cancels. */
  replace(read: () => Promise<OpenedPack | null>): Promise<void> {
    const { signal } = this.opens
    return this.command('opening', async () => {
      await this.leave(
        signal,
        () => unlessAborted(signal, read),
        (next) => {
          this.show(next)
          void this.autosave()
        },
      )
    })
  }

  async close(): Promise<void> {
    if (this.phase.name === 'recovering') return this.end()
    this.opens.abort()
    this.opens = new AbortController()
    // A second Close is the user's choice not to wait for late edits.
    if (this.closing) return this.closing.abort()
    const { signal } = (this.closing = new AbortController())
    await this.command('closing', () =>
      this.leave(
        signal,
        async () => true,
        async () => {
          this.phase = { name: 'closed' }
          await this.request('autosave', null).finally(() => this.end())
        },
      ),
    ).finally(() => (this.closing = undefined))
  }

  /** An edit that must first wait for something, such as a file. Its pack stays until it is made. */
  async editLater(edit: () => Promise<void>): Promise<void> {
    const made = this.recovery.then(edit)
    this.lateEdits.add(made)
    await made.finally(() => this.lateEdits.delete(made))
  }

  /**
   * For a puzzle that comes by itself, such as from a batch. It is held back while the pack is being
   * left, so that what the user saves or gives up is all there is.
   */
  async receive(puzzle: Puzzle): Promise<void> {
    const { opening } = this.doc
    const hold = async () => {
      if (this.doc.opening !== opening || this.isClosed) return
      this.doc.hold(puzzle)
      this.noteChange()
    }
    const isLeaving = this.phase.name === 'opening' || this.phase.name === 'closing'
    await (isLeaving ? this.commands.run(hold) : hold())
  }

  private get isClosed(): boolean {
    return this.phase.name === 'closed'
  }

  private command(name: 'saving' | 'opening' | 'closing', run: () => Promise<unknown>) {
    return this.commands.run(async () => {
      await this.recovery
      if (this.isClosed) return
      this.phase = { name }
      await run().finally(() => this.isClosed || (this.phase = { name: 'editing' }))
    })
  }

  /** Goes only if nothing was edited since the user agreed to it, and otherwise asks again. */
  private async leave<T>(
    hurry: AbortSignal,
    prepare: () => Promise<T | null>,
    go: (next: T) => unknown,
  ) {
    for (;;) {
      await unlessAborted(hurry, () => Promise.allSettled(this.lateEdits))
      if (hurry.aborted && this.phase.name === 'opening') return
      if (!(await this.mayLeave())) return
      const agreed = this.doc.revision
      const next = await prepare()
      if (next === null) return
      const isSettled = this.lateEdits.size === 0 || hurry.aborted
      if (this.doc.revision === agreed && isSettled) return go(next)
    }
  }

  private async mayLeave(): Promise<boolean> {
    if (!this.isDirty) return true
    const answer = await this.request('askToSave', this.title)
    if (answer !== 'save') return answer === 'discard'
    while (this.isDirty) if (!(await this.write(false))) return false
    return true
  }

  /** Edits made meanwhile are not in the file, so they leave the pack unsaved. */
  private async write(askWhere: boolean): Promise<boolean> {
    const { doc } = this
    doc.appendWaiting()
    doc.endGesture()
    const { revision, pack } = doc
    try {
      const file = await this.request('savePack', { pack, file: this.token, askWhere })
      if (file) [this.file, this.saved] = [file, revision]
      return file !== null
    } finally {
      void this.autosave()
    }
  }

  private get token(): string | null {
    return this.file?.token ?? null
  }

  private show({ pack, file, index, isUnsaved }: OpenedPack): void {
    this.doc.load(pack, index)
    this.file = file
    this.saved = isUnsaved ? null : this.doc.revision
  }

  private end(): Promise<void> {
    this.phase = { name: 'closed' }
    return this.request('closeWindow')
  }

  private autosaveIn(ms: number): void {
    this.timer ??= setTimeout(() => this.autosave(), ms)
  }

  private unsavedWork() {
    const { wholePack: pack, index } = this.doc
    return {
      file: this.token,
      index,
      pack: JSON.stringify(pack),
      version: versionFor(pack.puzzles),
    }
  }

  private async autosave(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    if (this.phase.name === 'recovering' || this.isClosed) return
    try {
      await this.request('autosave', this.isDirty ? this.unsavedWork() : null)
      this.isAutosaveFailing = false
    } catch (error) {
      if (!this.isAutosaveFailing) this.warn(`Autosave has stopped working. ${messageOf(error)}`)
      this.isAutosaveFailing = true
      this.autosaveIn(RETRY_MS)
    }
  }
}
