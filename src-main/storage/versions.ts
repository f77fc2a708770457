import { hash } from 'node:crypto'
import { join } from 'node:path'
import { DISK } from './disk'

const VERSIONS_KEPT = 10
const NAME = /^(\d+)-(\d+)-([0-9a-f]+)\.regent$/

export interface Version {
  path: string
  /** Counts up, so that the order holds when the clock is put back. */
  number: number
  savedAt: number
  digest: string
}

const digestOf = (content: string | Uint8Array) => hash('sha256', content).slice(0, 16)

/** Copies of each pack as it was last saved, in a folder for each pack's path. */
export class Versions {
  constructor(
    private readonly folder: string,
    private readonly disk = DISK,
  ) {}

  /** Newest first. */
  async of(packPath: string): Promise<Version[]> {
    const folder = this.folderOf(packPath)
    return (await this.disk.list(folder))
      .flatMap((name) => {
        const [, number, savedAt, digest] = NAME.exec(name) ?? []
        const path = join(folder, name)
        return digest ? [{ path, number: Number(number), savedAt: Number(savedAt), digest }] : []
      })
      .sort((a, b) => b.number - a.number)
  }

  async keep(packPath: string, bytes: Uint8Array, savedAt: number): Promise<void> {
    const earlier = await this.of(packPath)
    const digest = digestOf(bytes)
    if (earlier[0]?.digest === digest) return
    const name = `${(earlier[0]?.number ?? 0) + 1}-${savedAt}-${digest}.regent`
    await this.disk.write(join(this.folderOf(packPath), name), bytes)
    for (const { path } of earlier.slice(VERSIONS_KEPT - 1)) await this.disk.remove(path)
  }

  private folderOf(packPath: string): string {
    return join(this.folder, digestOf(packPath))
  }
}
