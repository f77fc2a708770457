import { extname } from 'node:path'
import { dialog, type BrowserWindow } from 'electron'
import filenamify from 'filenamify'

export interface FileType {
  label: string
  extension: string
}

export const PUZZLE_EXTENSIONS = 'regent json jsonl txt csv tsv lp sdk sdm ss'.split(' ')

const PICTURE_EXTENSIONS = ['png', 'jpg', 'jpeg']

/** The native dialogs, which are the only source of the paths that the studio writes to. */
export class Dialogs {
  constructor(private readonly window: BrowserWindow) {}

  async chooseFiles(...properties: 'multiSelections'[]): Promise<string[]> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      properties: ['openFile', ...properties],
      filters: [
        {
          name: 'Puzzles and screenshots',
          extensions: [...PUZZLE_EXTENSIONS, ...PICTURE_EXTENSIONS],
        },
        { name: 'All files', extensions: ['*'] },
      ],
    })
    return canceled ? [] : filePaths
  }

  async chooseTarget(title: string, { label, extension }: FileType): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: `${filenamify(title || 'Untitled', { replacement: '-' })}.${extension}`,
      filters: [{ name: label, extensions: [extension] }],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    })
    if (canceled) return null
    return extname(filePath) ? filePath : `${filePath}.${extension}`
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
    return Object.keys(choices)[response] as T
  }
}
