import { basename } from 'node:path'
import { clipboard } from 'electron'
import type { Puzzle } from '@shared/kinds'
import type { Edition } from '@shared/publish/edition'
import { endingOf, PUBLICATIONS } from '@shared/publish/options'
import { TEXT_FORMATS, type ImageFormat } from '@shared/puzzles/format-names'
import { titleOf } from '@shared/puzzles/puzzle'
import { writtenTo } from '@main/storage/earlier-paths'
import type { SettingsStore } from '@main/storage/settings'
import { checkWritable, writeWhole } from '@main/storage/writing'
import { copyPng } from './clipboard'
import type { Dialogs, FileType } from './dialogs'
import type { Handlers } from './dispatch'
import type { Notify } from './ipc'
import { runOnWorker, tracked } from './job-handlers'
import { print } from './printing'
import { Proofs } from './proofs'

type Data = string | Uint8Array

/** Asks where, writes, and gives the file's name, or null if the user cancelled. */
export async function saveAs(
  dialogs: Dialogs,
  title: string,
  type: FileType,
  data: Data | ((path: string) => Promise<Data>),
): Promise<string | null> {
  const path = await dialogs.chooseTarget(title, type)
  if (!path) return null
  await checkWritable(path)
  await writeWhole(path, typeof data === 'function' ? await data(path) : data)
  return basename(path)
}

/** A cover or a key must not be offered the name of the file that it goes with. */
function fileTitleOf({ pack, options }: Omit<Edition, 'proofs'>): string {
  const title = (options.layout === 'worksheet' && options.heading.trim()) || pack.title
  return [
    title,
    options.layout === 'book' && options.edition.trim(),
    options.part !== 'pages' && options.part,
  ]
    .filter(Boolean)
    .join(' ')
}

export function exportHandlers(
  dialogs: Dialogs,
  settings: SettingsStore,
  notify: Notify,
): Pick<
  Handlers,
  'exportPack' | 'prove' | 'bookFlaws' | 'publish' | 'print' | 'exportBoard' | 'copyBoard'
> {
  const proofs = new Proofs(runOnWorker)

  async function imageOf(format: ImageFormat, puzzle: Puzzle, solution?: number[]) {
    const { boardImage } = await import('@main/publish/canvas')
    const style = { regionMarks: settings.current.preferences.regionMarks, monochrome: false }
    return boardImage(format, puzzle, style, solution)
  }
  return {
    exportPack: ({ id, pack, format }) =>
      tracked(notify, id, (control) =>
        saveAs(dialogs, pack.title, TEXT_FORMATS[format], (path) =>
          runOnWorker('write', { pack: writtenTo(path, pack), format }, control),
        ),
      ),

    prove: ({ id, puzzles }) => tracked(notify, id, ({ signal }) => proofs.prove(puzzles, signal)),

    bookFlaws: ({ id, ...order }) =>
      tracked(notify, id, (control) => runOnWorker('bookFlaws', proofs.editionOf(order), control)),

    publish: ({ id, as, ...order }) =>
      tracked(notify, id, (control) => {
        const extension = endingOf(as, order.options)
        return saveAs(
          dialogs,
          fileTitleOf(order),
          { label: PUBLICATIONS[extension], extension },
          () => runOnWorker('publish', { as, edition: proofs.editionOf(order) }, control),
        )
      }),

    print: ({ id, ...order }) =>
      tracked(notify, id, async (control) =>
        print(await runOnWorker('printPages', proofs.editionOf(order), control)),
      ),

    exportBoard({ puzzle, solution, format }) {
      const type = { label: PUBLICATIONS[format], extension: format }
      return saveAs(dialogs, titleOf(puzzle), type, () => imageOf(format, puzzle, solution))
    },

    async copyBoard({ puzzle, solution, as }) {
      if (as === 'image') return copyPng(await imageOf('png', puzzle, solution))
      const { linkOf, plainTextOf } = await import('@main/formats')
      await clipboard.writeText(as === 'link' ? linkOf(puzzle) : plainTextOf(puzzle))
    },
  }
}
