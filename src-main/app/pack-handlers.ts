import { messageOf } from '@shared/base/words'
import type { OpenedPack, Reply } from '@shared/protocol/ipc'
import { UNTITLED_PACK } from '@shared/puzzles/pack'
import type { SettingsStore } from '@main/storage/settings'
import { resourceFile } from '@main/system/paths'
import type { ChosenFiles } from './chosen-files'
import type { Dialogs } from './dialogs'
import type { Handlers } from './dispatch'
import type { Importer } from './importer'
import type { PackFiles } from './pack-files'

interface Parts {
  dialogs: Dialogs
  importer: Importer
  chosen: ChosenFiles
  packs: PackFiles
  settings: SettingsStore
  /** The file named at the launch or, after a crash, the one that the page was showing. */
  startingPath(): string | undefined
}

const EMPTY: OpenedPack = { pack: { title: UNTITLED_PACK, puzzles: [] }, file: null }

export function packHandlers({ dialogs, importer, chosen, packs, settings, startingPath }: Parts) {
  let hasStarted = false

  async function resourcePack(name: string): Promise<OpenedPack> {
    const opened = await importer.pack(resourceFile('packs', `${name}.regent`))
    return opened ? { pack: opened.pack, file: null } : EMPTY
  }

  async function start(): Promise<Reply<'start'>> {
    const isReload = hasStarted
    hasStarted = true
    const { preferences } = settings.current
    const errors: string[] = []
    const noteError = (error: unknown) => void errors.push(messageOf(error))

    const unsaved = await packs.findUnsaved().catch(noteError)
    if (unsaved && isReload) return { preferences, errors, opened: unsaved, wasReloaded: true }
    const path = startingPath()
    const choice = path ? await chosen.choose([path]) : undefined
    if (choice?.adds) return { preferences, errors, unsaved, opened: EMPTY, toAdd: choice }
    const named = path ? await packs.open(path).catch(noteError) : null
    return { preferences, errors, unsaved, opened: named ?? (await resourcePack('sample')) }
  }

  return {
    start,
    autosave: (work) => packs.keepUnsaved(work),
    openStarterPack: resourcePack,
    async chooseFiles({ adds }) {
      const paths = await (adds ? dialogs.chooseFiles('multiSelections') : dialogs.chooseFiles())
      return paths.length > 0 ? chosen.choose(paths, adds) : null
    },
    openFile: (token) => packs.open(chosen.pathsOf(token)[0]),
    readVersion: async (token) => (await importer.pack(chosen.pathsOf(token)[0]))?.pack ?? null,
    async addFiles(token) {
      const sources = await importer.files(chosen.pathsOf(token))
      return (
        sources && {
          puzzles: sources.flatMap(({ puzzles, screenshot }) => (screenshot ? [] : puzzles)),
          screenshots: sources.flatMap(({ screenshot }) => screenshot ?? []),
          drawing: sources.at(0)?.drawing,
        }
      )
    },
    readPasted: (text) => importer.pasted(text),
    savePack: (request) => packs.save(request),
    askToSave: (title) =>
      dialogs.ask(`Save the changes to “${title}”?`, 'They will be lost otherwise.', {
        save: 'Save',
        discard: 'Don’t Save',
        cancel: 'Cancel',
      }),
  } satisfies Partial<Handlers>
}
