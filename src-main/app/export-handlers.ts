import { basename } from 'node:path'
import { clipboard } from 'electron'
import { TEXT_FORMATS, type ImageFormat } from '@shared/format-names'
import type { Puzzle } from '@shared/kinds'
import { PUBLICATIONS } from '@shared/publish/options'
import { titleOf } from '@shared/puzzle'
import type { SettingsStore } from '../storage/settings'
import { checkWritable, writeWhole } from '../storage/writing'
import { copyPng } from './clipboard'
import type { Dialogs, FileType } from './dialogs'
import type { Handlers } from './dispatch'
import type { Notify } from './ipc'
import { runOnWorker, tracked } from './job-handlers'

type Data = string | Uint8Array

/** Asks where, writes, and gives the file's name, or null if the user cancelled. */
export async function saveAs(
  dialogs: Dialogs,
  title: string,
  type: FileType,
  data: Data | (() => Promise<Data>),
): Promise<string | null> {
  const path = await dialogs.chooseTarget(title, type)
  if (!path) return null
  await checkWritable(path)
  await writeWhole(path, typeof data === 'function' ? await data() : data)
  return basename(path)
}

export function exportHandlers(
  dialogs: Dialogs,
  settings: SettingsStore,
  notify: Notify,
): Pick<Handlers, 'exportPack' | 'publish' | 'exportBoard' | 'copyBoard'> {
  async function imageOf(format: ImageFormat, puzzle: Puzzle, solution?: number[]) {
    const { boardImage } = await import('../publish/image')
    const style = { regionMarks: settings.current.preferences.regionMarks, monochrome: false }
    return boardImage(format, puzzle, style, solution)
  }
  return {
    exportPack: ({ id, pack, format }) =>
      tracked(notify, id, (control) =>
        saveAs(dialogs, pack.title, TEXT_FORMATS[format], () =>
          runOnWorker('write', { pack, format }, control),
        ),
      ),

    publish: ({ id, as, edition }) =>
      tracked(notify, id, (control) =>
        saveAs(dialogs, edition.pack.title, { label: PUBLICATIONS[as], extension: as }, () =>
          runOnWorker('publish', { as, edition }, control),
        ),
      ),

    exportBoard({ puzzle, solution, format }) {
      const type = { label: PUBLICATIONS[format], extension: format }
      return saveAs(dialogs, titleOf(puzzle), type, () => imageOf(format, puzzle, solution))
    },

    async copyBoard({ puzzle, solution, as }) {
      if (as === 'image') return copyPng(await imageOf('png', puzzle, solution))
      const { linkOf, plainTextOf } = await import('../formats')
      await clipboard.writeText(as === 'link' ? linkOf(puzzle) : plainTextOf(puzzle))
    },
  }
}
