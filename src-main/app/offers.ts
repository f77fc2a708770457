import { randomUUID } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import type { FileToken, Offer } from '@shared/ipc'
import { isPicture, SIGNATURE_BYTES } from '../formats/screenshot/signature'
import { isFolder } from './importer'

/** A file that cannot be read is left for the importer to report. */
const holdsPicture = (path: string) =>
  buffer(createReadStream(path, { end: SIGNATURE_BYTES })).then(isPicture, () => false)

/** Paths that the user chose, in a dialog, a menu, a drop or a command line. The page gets tokens. */
export class Offers {
  private readonly offered = new Map<FileToken, string[]>()

  /** One file opens as the pack. Several, a folder or a picture are added to it. */
  async make(paths: string[], adds = paths.length > 1): Promise<Offer> {
    const token = randomUUID()
    this.offered.set(token, paths)
    return { token, adds: adds || (await isFolder(paths[0])) || (await holdsPicture(paths[0])) }
  }

  take(token: FileToken): string[] {
    const paths = this.offered.get(token)
    if (!paths) throw new Error('That file was not chosen by the user')
    this.offered.delete(token)
    return paths
  }
}
