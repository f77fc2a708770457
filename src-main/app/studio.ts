import { join } from 'node:path'
import { app } from 'electron'
import type { FileToken } from '@shared/protocol/ipc'
import { isAdvanced } from '@shared/protocol/preferences'
import { Autosave } from '@main/storage/autosave'
import { DISK } from '@main/storage/disk'
import type { SettingsStore } from '@main/storage/settings'
import { Versions } from '@main/storage/versions'
import { ChosenFiles } from './chosen-files'
import { Dialogs } from './dialogs'
import type { Handlers } from './dispatch'
import { EarlierFiles } from './earlier-files'
import { exportHandlers } from './export-handlers'
import { Importer } from './importer'
import { notifier, serve } from './ipc'
import { cancelJobs, jobHandlers, runOnWorker } from './job-handlers'
import { labHandlers } from './lab-handlers'
import { installMenu, menuHandlers } from './menu'
import { showNotices } from './notices'
import { PackFiles } from './pack-files'
import { packHandlers } from './pack-handlers'
import { STUDIO_URL } from './security'
import { closeThroughPage, createWindow, PageState, reloadAfterCrashes } from './window'

/** Opens the window and connects it to the menu, the files and the workers. */
export function openStudio(settings: SettingsStore, firstFile: string | undefined) {
  const inProfile = (name: string) => join(app.getPath('userData'), name)
  const window = createWindow()
  const page = new PageState(window)
  const notify = notifier(window)
  const warn = (text: string) => void page.ready.then(() => notify('warning', text))
  const dialogs = new Dialogs(window, settings)
  const chosen = new ChosenFiles()
  const importer = new Importer(dialogs, runOnWorker, warn)
  const versions = new Versions(inProfile('versions'))
  const earlier = new EarlierFiles((path) => runOnWorker('readEarlier', { path }))
  const packs = new PackFiles({
    disk: DISK,
    autosave: new Autosave(inProfile('autosave')),
    versions,
    dialogs,
    importer,
    onUsed: (path) => void settings.noteRecent(path).then(showMenu),
    warn,
  })
  /** What the page last said that it shows. It serves the menu and a reload, and never a save. */
  let shown: FileToken | null | undefined

  const requestOpen = (...paths: string[]) =>
    void page.ready.then(async () => notify('openRequested', await chosen.choose(paths)))

  async function showMenu() {
    const file = shown
    const path = packs.find(file ?? null)?.origin?.path
    const saved = path ? await versions.of(path).catch(() => []) : []
    if (file !== shown) return
    const { recentFiles, preferences } = settings.current
    installMenu(recentFiles, saved, isAdvanced(preferences), {
      run: (command) => notify('command', command),
      open: requestOpen,
      openStarter: (name) => notify('starterRequested', name),
      revert: (version) =>
        file && notify('revertRequested', { file, version: chosen.tokenFor(version.path) }),
      showNotices: () => showNotices(window),
      clearRecent: () => void settings.update({ recentFiles: [] }).then(showMenu),
    })
  }

  const startingPath = () => (shown === undefined ? firstFile : packs.find(shown)?.path)

  const handlers: Handlers = {
    async setPreferences(preferences) {
      const isNewMenu = isAdvanced(preferences) !== isAdvanced(settings.current.preferences)
      await settings.update({ preferences })
      if (isNewMenu) await showMenu()
    },
    setStatus({ title, dirty, file }) {
      window.setTitle(`${dirty ? '• ' : ''}${title} – Regent`)
      window.setDocumentEdited(dirty)
      page.markReady()
      if (file === shown) return
      shown = file
      void showMenu()
    },
    closeWindow: () => window.destroy(),
    ...menuHandlers(window),
    ...packHandlers({ dialogs, importer, chosen, packs, earlier, settings, startingPath }),
    ...exportHandlers(dialogs, settings, notify),
    ...labHandlers(dialogs, importer),
    ...jobHandlers(notify),
  }

  closeThroughPage(window, page, dialogs, () => notify('command', 'close'))
  reloadAfterCrashes(window, cancelJobs)
  serve(window, handlers, requestOpen)
  void showMenu()
  void window.loadURL(STUDIO_URL)
  return { window, requestOpen }
}
