import type { OpenedPack, Reply } from '@shared/ipc'
import { messageOf } from '@shared/words'
import { resourceFile } from '../storage/paths'
import type { SettingsStore } from '../storage/settings'
import type { Dialogs } from './dialogs'
import type { Handlers } from './dispatch'
import type { Importer } from './importer'
import type { Offers } from './offers'
import type { PackSession } from './pack-session'

interface Parts {
  dialogs: Dialogs
  importer: Importer
  offers: Offers
  session: PackSession
  settings: SettingsStore
}

const EMPTY_PACK = { title: 'Untitled pack', puzzles: [] }

export function packHandlers({ dialogs, importer, offers, session, settings }: Parts) {
  let hasStarted = false

  async function resourcePack(name: string): Promise<OpenedPack> {
    const opened = await importer.pack(resourceFile('packs', `${name}.regent`))
    session.forget()
    return { pack: opened?.pack ?? EMPTY_PACK, fileName: null }
  }

  async function start(): Promise<Reply<'start'>> {
    const isReload = hasStarted
    hasStarted = true
    const { preferences } = settings.current
    let error: string | undefined
    const noteError = (failure: unknown) => void (error = messageOf(failure))

    const unsaved = await session.findUnsaved().catch(noteError)
    if (unsaved && isReload) return { preferences, opened: session.restore() }
    const found = unsaved && { title: unsaved.title, count: unsaved.puzzles.length }
    const offer = session.lastPath ? await offers.make([session.lastPath]) : undefined
    if (offer?.adds) {
      session.forget()
      return {
        preferences,
        error,
        unsaved: found,
        offer,
        opened: { pack: EMPTY_PACK, fileName: null },
      }
    }
    const named = offer && (await session.open(offers.take(offer.token)[0]).catch(noteError))
    return { preferences, error, unsaved: found, opened: named ?? (await resourcePack('sample')) }
  }

  return {
    start,
    restoreUnsaved: () => session.restore(),
    autosave: (work) => session.keep(work),
    newPack: () => session.forget(),
    openStarterPack: resourcePack,
    async chooseFiles({ adds }) {
      const paths = await (adds ? dialogs.chooseFiles('multiSelections') : dialogs.chooseFiles())
      return paths.length > 0 ? offers.make(paths, adds) : null
    },
    openFile: (token) => session.open(offers.take(token)[0]),
    async addFiles(token) {
      const sources = await importer.files(offers.take(token))
      return (
        sources && {
          puzzles: sources.flatMap(({ puzzles, screenshot }) => (screenshot ? [] : puzzles)),
          screenshots: sources.flatMap(({ screenshot }) => screenshot ?? []),
        }
      )
    },
    readPasted: (text) => importer.pasted(text),
    savePack: ({ pack, askWhere }) => session.save(pack, askWhere),
  } satisfies Partial<Handlers>
}
