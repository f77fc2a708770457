import { readFile, rename, rm } from 'node:fs/promises'
import * as v from 'valibot'
import { packSchema, type Pack } from '@shared/pack'
import { writeWhole } from './files'
import type { Origin } from './pack-file'

const FORMAT = { format: 'regent-autosave', version: 1 } as const

const headerSchema = v.object({
  format: v.literal(FORMAT.format),
  version: v.literal(FORMAT.version),
  origin: v.nullable(v.object({ path: v.string(), stamp: v.string() })),
  index: v.number(),
})

export interface UnsavedWork {
  pack: Pack
  origin: Origin | null
  /** The puzzle that was selected. */
  index: number
}

/** The file is a line of JSON that says where the pack belongs, and then the pack as JSON. */
export class Autosave {
  private lastChange: Promise<unknown> = Promise.resolve()

  constructor(private readonly path: string) {}

  /** A file that cannot be read is set aside, so that the next autosave does not replace it. */
  load(): Promise<UnsavedWork | null> {
    return this.inTurn(async () => {
      try {
        const text = await readFile(this.path, 'utf8')
        const split = text.indexOf('\n')
        const { origin, index } = v.parse(headerSchema, JSON.parse(text.slice(0, split)))
        return { origin, index, pack: v.parse(packSchema, JSON.parse(text.slice(split))) }
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null
        const aside = `${this.path}.${Date.now()}`
        await rename(this.path, aside)
        throw new Error(
          `Some unsaved work is damaged, or is from a newer Regent. It is kept in ${aside}.`,
          { cause: error },
        )
      }
    })
  }

  /** The pack comes as JSON, so that a large one costs no more than copying it. */
  keep(origin: Origin | null, index: number, pack: string): Promise<void> {
    const header = JSON.stringify({ ...FORMAT, origin, index })
    return this.inTurn(() => writeWhole(this.path, `${header}\n${pack}\n`))
  }

  clear(): Promise<void> {
    return this.inTurn(() => rm(this.path, { force: true }))
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.lastChange.then(task)
    this.lastChange = result.catch(() => {})
    return result
  }
}
