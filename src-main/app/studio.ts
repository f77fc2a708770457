import { join } from 'node:path'
import { app } from 'electron'
import { Autosave } from '../storage/autosave'
import type { SettingsStore } from '../storage/settings'
import { Dialogs } from './dialogs'
import type { Handlers } from './dispatch'
import { exportHandlers } from './export-handlers'
import { Importer } from './importer'
import { notifier, serve } from './ipc'
import { cancelJobs, jobHandlers, runOnWorker } from './job-handlers'
import { labHandlers } from './lab-handlers'
import { installMenu } from './menu'
import { Offers } from './offers'
import { packHandlers } from './pack-handlers'
import { PackSession } from './pack-session'
import { STUDIO_URL } from './security'
import { createWindow, reloadAfterCrashes } from './window'

/** Opens the window and connects it to the menu, the files and the workers. */
export function openStudio(settings: SettingsStore, firstFile: string | undefined) {
  const window = createWindow()
  const notify = notifier(window)
  const dialogs = new Dialogs(window)
  const offers = new Offers()
  const importer = new Importer(dialogs, runOnWorker)
  const autosave = new Autosave(join(app.getPath('userData'), 'autosave'))
  const noteRecent = (path: string) => void settings.noteRecent(path).then(showMenu)
  const session = new PackSession(firstFile, dialogs, importer, autosave, noteRecent)
  let status = { title: '', dirty: false }

  // The page can take a file once it has said what it shows.
  let markReady = () => {}
  const ready = new Promise<void>((resolve) => (markReady = resolve))
  const requestOpen = (...paths: string[]) =>
    void ready.then(async () => notify('openRequested', await offers.make(paths)))

  function showMenu() {
    installMenu(settings.current.recentFiles, {
      run: (command) => notify('command', command),
      open: requestOpen,
      openStarter: (kind) => notify('starterRequested', kind),
      clearRecent: () => void settings.update({ recentFiles: [] }).then(showMenu),
    })
  }

  const handlers: Handlers = {
    setPreferences: (preferences) => settings.update({ preferences }),
    setStatus(next) {
      status = next
      window.setTitle(`${status.dirty ? '• ' : ''}${status.title} – Regent`)
      window.setDocumentEdited(status.dirty)
      markReady()
    },
    askToSave: () =>
      dialogs.ask(`Save the changes to “${status.title}”?`, 'They will be lost otherwise.', {
        save: 'Save',
        discard: 'Don’t Save',
        cancel: 'Cancel',
      }),
    async closeWindow() {
      await autosave.clear()
      window.destroy()
    },
    ...packHandlers({ dialogs, importer, offers, session, settings }),
    ...exportHandlers(dialogs, settings, notify),
    ...labHandlers(dialogs, importer),
    ...jobHandlers(notify),
  }

  window.on('close', (event) => {
    if (!status.dirty) return
    event.preventDefault()
    notify('command', 'close')
  })
  reloadAfterCrashes(window, () => {
    status.dirty = false
    cancelJobs()
  })
  serve(window, handlers, requestOpen)
  showMenu()
  void window.loadURL(STUDIO_URL)
  return { window, requestOpen }
}
