import { basename } from 'node:path'
import { TEXT_FORMATS } from '@shared/format-names'
import { titleOf } from '@shared/puzzle'
import { writePuzzles } from '../formats'
import { writeWhole } from '../storage/files'
import type { SettingsStore } from '../storage/settings'
import type { Dialogs, FileType } from './dialogs'
import type { Handlers } from './dispatch'

/** Asks where, writes, and gives the file's name, or null if the user cancelled. */
export async function saveAs(
  dialogs: Dialogs,
  title: string,
  type: FileType,
  data: string | Uint8Array,
): Promise<string | null> {
  const path = await dialogs.chooseTarget(title, type)
  if (path) await writeWhole(path, data)
  return path && basename(path)
}

export function exportHandlers(
  dialogs: Dialogs,
  settings: SettingsStore,
): Pick<Handlers, 'exportPack' | 'exportBoard'> {
  return {
    exportPack: ({ pack, format }) =>
      saveAs(dialogs, pack.title, TEXT_FORMATS[format], writePuzzles(format, pack)),

    async exportBoard({ puzzle, solution, format }) {
      const { boardImage } = await import('../publish/image')
      const style = { regionMarks: settings.current.preferences.regionMarks, monochrome: false }
      const type = { label: `${format.toUpperCase()} image`, extension: format }
      return saveAs(dialogs, titleOf(puzzle), type, boardImage(format, puzzle, style, solution))
    },
  }
}
