import { randomUUID } from 'node:crypto'
import { basename } from 'node:path'
import { Queue } from '@shared/base/queue'
import { messageOf } from '@shared/base/words'
import type { FileToken, OpenedPack, PackFile, Payload } from '@shared/protocol/ipc'
import { TEXT_FORMATS } from '@shared/puzzles/format-names'
import type { Autosave } from '@main/storage/autosave'
import type { Disk } from '@main/storage/disk'
import { readFrom, writtenTo } from '@main/storage/earlier-paths'
import { originOf, packBytes, type Origin } from '@main/storage/pack-file'
import { salvaged } from '@main/storage/salvage'
import type { Versions } from '@main/storage/versions'
import type { Dialogs } from './dialogs'
import type { Importer } from './importer'

interface Parts {
  disk: Disk
  autosave: Autosave
  versions: Versions
  dialogs: Pick<Dialogs, 'ask' | 'chooseTarget'>
  importer: Pick<Importer, 'pack'>
  onUsed(path: string): void
  warn(text: string): void
}

/** An imported file has no origin, and is never saved over. */
interface KnownFile {
  path: string
  origin: Origin | null
}

interface Saved {
  bytes: Uint8Array
  savedAt: number
}

/**
 * Reads and writes packs for the page. It has no notion of the open pack: each request names its
 * file by a token, so one that comes late cannot reach another pack's file.
 */
export class PackFiles {
  private readonly known = new Map<FileToken, KnownFile>()
  /** A save outlives a page that crashes, and the next page must not overtake it. */
  private readonly queue = new Queue()

  constructor(private readonly parts: Parts) {}

  /** Null, here and below, means that the user cancelled. */
  async open(path: string): Promise<OpenedPack | null> {
    // A read waits for earlier saves, but may never end, and so must not hold up later ones.
    await this.queue.run(async () => {})
    try {
      const opened = await this.parts.importer.pack(path)
      if (opened) this.parts.onUsed(path)
      return (
        opened && { pack: readFrom(path, opened.pack), file: this.register(path, opened.origin) }
      )
    } catch (error) {
      return this.offerLastVersion(path, error)
    }
  }

  save({ pack, file, askWhere }: Payload<'savePack'>): Promise<PackFile | null> {
    return this.queue.run(async () => {
      const { disk, dialogs, onUsed } = this.parts
      const { pack: valid, warning } = salvaged(pack)
      // A pack that is too large is refused before anything is asked.
      const whole = packBytes(valid)
      const origin = this.originOf(file)
      const place = origin && !askWhere ? await this.confirmPlace(origin) : 'elsewhere'
      if (place === 'cancel') return null
      const path =
        origin && place === 'same'
          ? origin.path
          : await dialogs.chooseTarget(pack.title, TEXT_FORMATS.regent, origin?.path)
      if (!path) return null
      const placed = writtenTo(path, valid)
      const bytes = placed === valid ? whole : packBytes(placed)
      const replaced = await this.versionIn(path)
      await disk.write(path, bytes)
      if (warning) this.parts.warn(warning)
      await this.keepVersions(path, [...replaced, { bytes, savedAt: Date.now() }])
      onUsed(path)
      return this.register(path, originOf(path, bytes))
    })
  }

  keepUnsaved(work: Payload<'autosave'>): Promise<void> {
    const { autosave } = this.parts
    return work
      ? autosave.keep(this.originOf(work.file), work.index, work.pack, work.version)
      : autosave.clear()
  }

  /** What an earlier run, or a page that crashed, left unsaved. */
  async findUnsaved(): Promise<OpenedPack | undefined> {
    const work = await this.parts.autosave.load()
    if (!work) return undefined
    const { origin, ...opened } = work
    return { ...opened, file: origin && this.register(origin.path, origin), isUnsaved: true }
  }

  find(token: FileToken | null): KnownFile | undefined {
    return token === null ? undefined : this.known.get(token)
  }

  /** Revert To needs an open pack, so it is no help with a file that has been damaged or lost. */
  private async offerLastVersion(path: string, fault: unknown): Promise<OpenedPack | null> {
    const { versions, dialogs, importer } = this.parts
    const [last] = await versions.of(path).catch(() => [])
    if (!last) throw fault
    const answer = await dialogs.ask(
      `Open the copy of ${basename(path)} from ${new Date(last.savedAt).toLocaleString()}?`,
      `${messageOf(fault)}\n\nRegent kept a copy when it last saved this pack.`,
      { copy: 'Open the Copy', cancel: 'Cancel' },
    )
    const opened = answer === 'copy' ? await importer.pack(last.path) : null
    return opened && { pack: readFrom(path, opened.pack), file: null, isUnsaved: true }
  }

  private originOf(token: FileToken | null): Origin | null {
    return this.find(token)?.origin ?? null
  }

  private register(path: string, origin: Origin | null): PackFile {
    const token = randomUUID()
    this.known.set(token, { path, origin })
    return { token, name: basename(path), isImported: origin === null }
  }

  private async confirmPlace({ path, stamp }: Origin): Promise<'same' | 'elsewhere' | 'cancel'> {
    const { disk, dialogs } = this.parts
    const name = basename(path)
    if (await disk.isReadOnly(path)) {
      return dialogs.ask(`${name} is read-only.`, 'The pack can be saved under another name.', {
        elsewhere: 'Save As…',
        cancel: 'Cancel',
      })
    }
    // A file that is gone has not changed, for nothing is lost by writing it again.
    const isUnchanged = await disk.read(path).then(
      (bytes) => !bytes || originOf(path, bytes).stamp === stamp,
      () => false,
    )
    if (isUnchanged) return 'same'
    return dialogs.ask(
      `${name} has changed on disk since it was opened.`,
      'Overwriting it will lose those changes.',
      { elsewhere: 'Save As…', same: 'Overwrite', cancel: 'Cancel' },
    )
  }

  /** What a save replaces is a version too, though it may have been written elsewhere. */
  private async versionIn(path: string): Promise<Saved[]> {
    const { disk } = this.parts
    const [bytes, savedAt] = await Promise.all([disk.read(path), disk.modifiedAt(path)]).catch(
      () => [],
    )
    return bytes && savedAt ? [{ bytes, savedAt }] : []
  }

  private async keepVersions(path: string, saved: Saved[]): Promise<void> {
    try {
      for (const { bytes, savedAt } of saved) await this.parts.versions.keep(path, bytes, savedAt)
    } catch (error) {
      this.parts.warn(`The pack is saved, but Revert To will not have it. ${messageOf(error)}`)
    }
  }
}
