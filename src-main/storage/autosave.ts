import * as v from 'valibot'
import { Queue } from '@shared/base/queue'
import { uncheckedPackSchema, VERSIONS, type Pack } from '@shared/puzzles/pack'
import { migrated } from '@main/formats/migration'
import { DISK } from './disk'
import { nullIfMissing } from './files'
import type { Origin } from './pack-file'
import { salvaged } from './salvage'

const FORMAT = 'regent-autosave'

const headerSchema = v.object({
  format: v.literal(FORMAT),
  version: v.picklist(VERSIONS),
  origin: v.nullable(v.object({ path: v.string(), stamp: v.string() })),
  index: v.number(),
})

interface UnsavedWork {
  pack: Pack
  origin: Origin | null
  /** The puzzle that was selected. */
  index: number
  /** Present if some puzzle was invalid. */
  warning?: string
}

function parse(text: string): UnsavedWork {
  const split = text.indexOf('\n')
  const { origin, index, version } = v.parse(headerSchema, JSON.parse(text.slice(0, split)))
  const stored = v.parse(uncheckedPackSchema, JSON.parse(text.slice(split)))
  const puzzles = stored.puzzles.map((puzzle) => migrated(puzzle, version).puzzle)
  return { origin, index, ...salvaged({ ...stored, puzzles }) }
}

/** The file is a line of JSON that says where the pack belongs, and then the pack as JSON. */
export class Autosave {
  private readonly queue = new Queue()
  /** Work that could not be read is set aside before anything takes its place. */
  private isUnread = false

  constructor(
    private readonly path: string,
    private readonly disk = DISK,
  ) {}

  load(): Promise<UnsavedWork | null> {
    return this.queue.run(async () => {
      try {
        const bytes = await this.disk.read(this.path)
        const work = bytes && parse(bytes.toString())
        this.isUnread = false
        return work
      } catch (cause) {
        this.isUnread = true
        const place = await this.setAside().catch(() => this.path)
        throw new Error(
          `Some unsaved work is damaged, or is from a newer Regent. It is kept in ${place}.`,
          { cause },
        )
      }
    })
  }

  /** The pack comes as JSON, so that a large one costs no more than copying it. */
  keep(origin: Origin | null, index: number, pack: string, version: number): Promise<void> {
    const header = JSON.stringify({ format: FORMAT, version, origin, index })
    return this.change(() => this.disk.write(this.path, `${header}\n${pack}\n`))
  }

  clear(): Promise<void> {
    return this.change(() => this.disk.remove(this.path))
  }

  private change(task: () => Promise<void>): Promise<void> {
    return this.queue.run(async () => {
      if (this.isUnread) await this.setAside()
      await task()
    })
  }

  private async setAside(): Promise<string> {
    const aside = `${this.path}.${Date.now()}`
    await this.disk.rename(this.path, aside).catch(nullIfMissing)
    this.isUnread = false
    return aside
  }
}
