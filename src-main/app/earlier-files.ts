import { stat } from 'node:fs/promises'
import { earlierOf, type EarlierPack } from '@shared/puzzles/earlier'
import type { PackDetails } from '@shared/puzzles/pack'

/** Reads earlier packs for the page, which can ask only for those that the user or a pack has named. */
export class EarlierFiles {
  private readonly named = new Map<string, { stamp: string; pack: Promise<EarlierPack> } | null>()

  constructor(private readonly readFile: (path: string) => Promise<EarlierPack>) {}

  allow(paths: string[]): string[] {
    for (const path of paths) if (!this.named.has(path)) this.named.set(path, null)
    return paths
  }

  allowThoseOf<P extends PackDetails>(pack: P): P {
    this.allow(earlierOf(pack))
    return pack
  }

  /** A file is read again only when it has changed. */
  async read(path: string): Promise<EarlierPack> {
    if (!this.named.has(path)) throw new Error('That file was not chosen by the user')
    const stamp = await stat(path).then(({ ctimeMs, size }) => `${ctimeMs} ${size}`, String)
    const known = this.named.get(path)
    if (known?.stamp === stamp) return known.pack
    const pack = this.readFile(path)
    this.named.set(path, { stamp, pack })
    pack.catch(() => this.named.set(path, null))
    return pack
  }
}
