import { randomUUID } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import type { Choice, FileToken } from '@shared/protocol/ipc'
import { isPicture, SIGNATURE_BYTES } from '@main/formats/screenshot/signature'
import { isFolder } from './importer'

/** A file that cannot be read is left for the importer to report. */
const holdsPicture = (path: string) =>
  buffer(createReadStream(path, { end: SIGNATURE_BYTES })).then(isPicture, () => false)

/** Paths that the user chose, in a dialog, a menu, a drop or a command line. The page gets tokens. */
export class ChosenFiles {
  private readonly chosen = new Map<FileToken, string[]>()

  tokenFor(...paths: string[]): FileToken {
    const token = randomUUID()
    this.chosen.set(token, paths)
    return token
  }

  /** One file opens as the pack. Several, a folder or a picture are added to it. */
  async choose(paths: string[], adds = paths.length > 1): Promise<Choice> {
    return {
      token: this.tokenFor(...paths),
      adds: adds || (await isFolder(paths[0])) || (await holdsPicture(paths[0])),
    }
  }

  pathsOf(token: FileToken): string[] {
    const paths = this.chosen.get(token)
    if (!paths) throw new Error('That file was not chosen by the user')
    return paths
  }
}
