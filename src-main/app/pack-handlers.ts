import { messageOf } from '@shared/base/words'
import type { OpenedPack, Reply } from '@shared/protocol/ipc'
import { UNTITLED_PACK } from '@shared/puzzles/pack'
import { readFrom } from '@main/storage/earlier-paths'
import type { SettingsStore } from '@main/storage/settings'
import { resourceFile } from '@main/system/paths'
import type { ChosenFiles } from './chosen-files'
import type { Dialogs } from './dialogs'
import type { Handlers } from './dispatch'
import type { EarlierFiles } from './earlier-files'
import type { Importer } from './importer'
import type { PackFiles } from './pack-files'

interface Parts {
  dialogs: Dialogs
  importer: Importer
  chosen: ChosenFiles
  packs: PackFiles
  earlier: EarlierFiles
  settings: SettingsStore
  /** The file named at the launch or, after a crash, the one that the page was showing. */
  startingPath(): string | undefined
}

const EMPTY: OpenedPack = { pack: { title: UNTITLED_PACK, puzzles: [] }, file: null }

export function packHandlers({
  dialogs,
  importer,
  chosen,
  packs,
  earlier,
  settings,
  startingPath,
}: Parts) {
  let hasStarted = false

  function noted<O extends OpenedPack | null | undefined>(opened: O): O {
    if (opened) earlier.allowThoseOf(opened.pack)
    return opened
  }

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

    const unsaved = await packs.findUnsaved().then(noted).catch(noteError)
    if (unsaved && isReload) return { preferences, errors, opened: unsaved, wasReloaded: true }
    const path = startingPath()
    const choice = path ? await chosen.choose([path]) : undefined
    if (choice?.adds) return { preferences, errors, unsaved, opened: EMPTY, toAdd: choice }
    const named = path ? await packs.open(path).then(noted).catch(noteError) : null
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
    openFile: (token) => packs.open(chosen.pathsOf(token)[0]).then(noted),
    async readVersion({ file, version }) {
      const opened = await importer.pack(chosen.pathsOf(version)[0])
      return opened && earlier.allowThoseOf(readFrom(packs.find(file)?.path ?? '', opened.pack))
    },
    async chooseEarlier(file) {
      const paths = await dialogs.chooseFiles('multiSelections')
      if (paths.some((path) => path === packs.find(file)?.path))
        throw new Error('A pack cannot be one of its own earlier packs.')
      return earlier.allow(paths)
    },
    nameAsEarlier: (file) => earlier.allow([packs.find(file)?.path ?? []].flat()),
    readEarlier: (path) => earlier.read(path),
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
