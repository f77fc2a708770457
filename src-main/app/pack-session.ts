import { randomUUID } from 'node:crypto'
import { basename } from 'node:path'
import { TEXT_FORMATS } from '@shared/format-names'
import type { FileToken, OpenedPack } from '@shared/ipc'
import type { Pack } from '@shared/pack'
import { writePuzzles } from '../formats'
import { writeWhole } from '../storage/files'
import { openPackFile } from '../storage/pack-file'
import type { Dialogs } from './dialogs'

/** Which file the window's pack belongs to. The page sees only names and tokens. */
export class PackSession {
  private path: string | null = null
  private readonly offered = new Map<FileToken, string>()

  constructor(
    private readonly dialogs: Dialogs,
    private readonly onUsed: (path: string) => void,
  ) {}

  /** For a path that the user chose, in a dialog, a menu, a drop or a command line. */
  offer(path: string): FileToken {
    const token = randomUUID()
    this.offered.set(token, path)
    return token
  }

  async open(token: FileToken): Promise<OpenedPack> {
    const path = this.offered.get(token)
    if (!path) throw new Error('That file was not chosen by the user')
    this.offered.delete(token)
    const { pack, isNative } = await openPackFile(path)
    this.path = isNative ? path : null
    this.onUsed(path)
    return { pack, fileName: this.path && basename(this.path) }
  }

  forget(): void {
    this.path = null
  }

  async save(pack: Pack, askWhere: boolean): Promise<string | null> {
    const known = askWhere ? null : this.path
    const path = known ?? (await this.dialogs.chooseTarget(pack.title, TEXT_FORMATS.regent))
    if (!path) return null
    await writeWhole(path, writePuzzles('regent', pack))
    this.path = path
    this.onUsed(path)
    return basename(path)
  }
}
