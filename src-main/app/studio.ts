import { messageOf } from '@shared/words'
import { resourceFile } from '../paths'
import { openPackFile } from '../storage/pack-file'
import type { SettingsStore } from '../storage/settings'
import { Dialogs } from './dialogs'
import type { Handlers } from './dispatch'
import { exportHandlers } from './export-handlers'
import { notifier, serve } from './ipc'
import { jobHandlers } from './job-handlers'
import { labHandlers } from './lab-handlers'
import { installMenu } from './menu'
import { PackSession } from './pack-session'
import { STUDIO_URL } from './security'
import { createWindow } from './window'

/** Opens the window and connects it to the menu, the files and the workers. */
export function openStudio(settings: SettingsStore, firstFile: string | undefined) {
  const window = createWindow()
  const notify = notifier(window)
  const dialogs = new Dialogs(window)
  const session = new PackSession(dialogs, (path) => void settings.noteRecent(path).then(showMenu))
  let status = { title: '', dirty: false }

  const requestOpen = (path: string) => notify('openRequested', session.offer(path))

  function showMenu() {
    installMenu(settings.current.recentFiles, {
      run: (command) => notify('command', command),
      open: requestOpen,
      clearRecent: () => void settings.update({ recentFiles: [] }).then(showMenu),
    })
  }

  async function firstPack() {
    let error: string | undefined
    try {
      if (firstFile) return await session.open(session.offer(firstFile))
    } catch (failure) {
      error = messageOf(failure)
    }
    const { pack } = await openPackFile(resourceFile('packs', 'sample.regent'))
    return { pack, fileName: null, error }
  }

  const handlers: Handlers = {
    start: async () => ({ ...(await firstPack()), preferences: settings.current.preferences }),
    setPreferences: (preferences) => settings.update({ preferences }),
    setStatus(next) {
      status = next
      window.setTitle(`${status.dirty ? '• ' : ''}${status.title} – Regent`)
      window.setDocumentEdited(status.dirty)
    },
    askToSave: () =>
      dialogs.ask(`Save the changes to “${status.title}”?`, 'They will be lost otherwise.', {
        save: 'Save',
        discard: 'Don’t Save',
        cancel: 'Cancel',
      }),
    closeWindow: () => window.destroy(),
    newPack: () => session.forget(),
    async chooseFile() {
      const [path] = await dialogs.chooseFiles()
      return path ? session.offer(path) : null
    },
    openFile: (token) => session.open(token),
    savePack: ({ pack, askWhere }) => session.save(pack, askWhere),
    ...exportHandlers(dialogs, settings),
    ...labHandlers(dialogs),
    ...jobHandlers(notify),
  }

  window.on('close', (event) => {
    if (!status.dirty) return
    event.preventDefault()
    notify('command', 'close')
  })
  serve(window, handlers, requestOpen)
  showMenu()
  void window.loadURL(STUDIO_URL)
  return { window, requestOpen }
}
