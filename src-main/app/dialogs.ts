import { existsSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import filenamify from 'filenamify'
import type { SettingsStore } from '@main/storage/settings'

export interface FileType {
  label: string
  extension: string
}

export const PUZZLE_EXTENSIONS =
  'regent json jsonl txt csv tsv lp sdk sdm ss sbn opensudoku ipuz'.split(' ')

const PICTURE_EXTENSIONS = ['png', 'jpg', 'jpeg']

const OTHER_ENDINGS: Record<string, string | undefined> = { regent: 'json', html: 'htm' }

/** A full stop in a name, as in "Vol. 2", does not make an ending. */
function withEnding(path: string, extension: string): string {
  const ending = extname(path).slice(1).toLowerCase()
  return [extension, OTHER_ENDINGS[extension]].includes(ending) ? path : `${path}.${extension}`
}

/** The native dialogs, which are the only source of the paths that the studio writes to. */
export class Dialogs {
  constructor(
    private readonly window: BrowserWindow,
    private readonly settings: SettingsStore,
  ) {}

  async chooseFiles(...properties: 'multiSelections'[]): Promise<string[]> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.folder,
      properties: ['openFile', ...properties],
      filters: [
        {
          name: 'Puzzles and screenshots',
          extensions: [...PUZZLE_EXTENSIONS, ...PICTURE_EXTENSIONS],
        },
        { name: 'All files', extensions: ['*'] },
      ],
    })
    if (canceled) return []
    this.remember(filePaths[0])
    return filePaths
  }

  async chooseTarget(title: string, type: FileType, proposed?: string): Promise<string | null> {
    const { label, extension } = type
    const name = `${filenamify(title || 'Untitled', { replacement: '-' })}.${extension}`
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: proposed ?? join(this.folder, name),
      filters: [{ name: label, extensions: [extension] }],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    })
    if (canceled) return null
    this.remember(filePath)
    const path = withEnding(filePath, extension)
    // The dialog has asked only about the name as it was typed.
    if (path === filePath || !existsSync(path)) return path
    const answer = await this.ask(
      `${basename(path)} already exists. Replace it?`,
      'What it holds now will be lost.',
      { another: 'Choose Another Name', replace: 'Replace', cancel: 'Cancel' },
    )
    if (answer === 'another') return this.chooseTarget(title, type, path)
    return answer === 'replace' ? path : null
  }

  /** Offers the choices' labels. The first is the default, and the last is what Escape picks. */
  async ask<T extends string>(
    message: string,
    detail: string,
    choices: Record<T, string>,
  ): Promise<T> {
    const buttons = Object.values<string>(choices)
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'question',
      message,
      detail,
      buttons,
      defaultId: 0,
      cancelId: buttons.length - 1,
    })
    return (Object.keys(choices) as T[]).at(response) as T
  }

  /** Given no folder, Electron would open every dialog in Downloads. */
  private get folder(): string {
    const { lastFolder, recentFiles } = this.settings.current
    const folders = [lastFolder, ...recentFiles.map(dirname)]
    return folders.find((folder) => folder && existsSync(folder)) ?? app.getPath('documents')
  }

  private remember(path: string): void {
    void this.settings.update({ lastFolder: dirname(path) })
  }
}
