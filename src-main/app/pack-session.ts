import { basename } from 'node:path'
import { TEXT_FORMATS } from '@shared/format-names'
import type { OpenedPack, Payload } from '@shared/ipc'
import type { Pack } from '@shared/pack'
import type { Autosave, UnsavedWork } from '../storage/autosave'
import { hasChanged, savePack, type Origin } from '../storage/pack-file'
import type { Dialogs } from './dialogs'
import type { Importer } from './importer'

/** Which file the window's pack belongs to. The page sees only its name. */
export class PackSession {
  private origin: Origin | null = null
  private unsaved: UnsavedWork | null = null

  constructor(
    /** What to show after a reload, if nothing is unsaved. */
    public lastPath: string | undefined,
    private readonly dialogs: Dialogs,
    private readonly importer: Importer,
    private readonly autosave: Autosave,
    private readonly onUsed: (path: string) => void,
  ) {}

  async open(path: string): Promise<OpenedPack | null> {
    const opened = await this.importer.pack(path)
    if (!opened) return null
    this.used(path, opened.origin)
    return { pack: opened.pack, fileName: this.fileName }
  }

  forget(): void {
    this.origin = null
    this.lastPath = undefined
  }

  async save(pack: Pack, askWhere: boolean): Promise<string | null> {
    const path = await this.targetFor(pack, askWhere)
    if (!path) return null
    this.used(path, await savePack(path, pack))
    await this.autosave.clear()
    return this.fileName
  }

  keep(work: Payload<'autosave'>): Promise<void> {
    return work ? this.autosave.keep(this.origin, work.index, work.pack) : this.autosave.clear()
  }

  /** What an earlier run, or a page that crashed, left unsaved. */
  async findUnsaved(): Promise<Pack | undefined> {
    this.unsaved = await this.autosave.load()
    return this.unsaved?.pack
  }

  restore(): OpenedPack {
    if (!this.unsaved) throw new Error('There is no unsaved work to restore')
    const { pack, origin, index } = this.unsaved
    this.unsaved = null
    this.origin = origin
    this.lastPath = origin?.path
    return { pack, fileName: this.fileName, index, isUnsaved: true }
  }

  private get fileName(): string | null {
    return this.origin && basename(this.origin.path)
  }

  private used(path: string, origin: Origin | null): void {
    this.origin = origin
    this.lastPath = path
    this.onUsed(path)
  }

  private async targetFor({ title }: Pack, askWhere: boolean): Promise<string | null> {
    const elsewhere = () => this.dialogs.chooseTarget(title, TEXT_FORMATS.regent)
    if (askWhere || !this.origin) return elsewhere()
    const { path } = this.origin
    if (!(await hasChanged(this.origin))) return path
    const answer = await this.dialogs.ask(
      `${basename(path)} has changed on disk since it was opened.`,
      'Overwriting it will lose those changes.',
      { elsewhere: 'Save As…', overwrite: 'Overwrite', cancel: 'Cancel' },
    )
    if (answer === 'cancel') return null
    return answer === 'overwrite' ? path : elsewhere()
  }
}
