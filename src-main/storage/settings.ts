import { readFile } from 'node:fs/promises'
import * as v from 'valibot'
import { DEFAULT_PREFERENCES, preferencesSchema } from '@shared/protocol/preferences'
import { writeWhole } from './writing'

const MAX_RECENT_FILES = 10

const settingsSchema = v.looseObject({
  version: v.optional(v.number(), 1),
  recentFiles: v.fallback(v.array(v.string()), []),
  /** Where the file dialogs open. */
  lastFolder: v.fallback(v.optional(v.string()), undefined),
  preferences: v.fallback(preferencesSchema, DEFAULT_PREFERENCES),
})

type Settings = v.InferOutput<typeof settingsSchema>

export class SettingsStore {
  private constructor(
    private readonly path: string,
    public current: Settings,
  ) {}

  /** A missing or damaged file gives the defaults: settings never keep the studio from starting. */
  static async load(path: string): Promise<SettingsStore> {
    const settings = await readFile(path, 'utf8')
      .then((text) => v.parse(settingsSchema, JSON.parse(text)))
      .catch(() => v.parse(settingsSchema, {}))
    return new SettingsStore(path, settings)
  }

  async update(changes: Partial<Settings>): Promise<void> {
    this.current = { ...this.current, ...changes }
    await writeWhole(this.path, JSON.stringify(this.current, null, 2)).catch(console.error)
  }

  noteRecent(path: string): Promise<void> {
    const others = this.current.recentFiles.filter((other) => other !== path)
    return this.update({ recentFiles: [path, ...others].slice(0, MAX_RECENT_FILES) })
  }
}
