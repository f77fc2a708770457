import { join, resolve } from 'node:path'
import { app } from 'electron'
import { SettingsStore } from '../storage/settings'
import { warmLiveWorker } from './job-handlers'
import { restrictPages, restrictSession } from './security'
import { openStudio } from './studio'

/** Unpackaged, the first plain argument names the app itself. */
function fileArgument(): string | undefined {
  const plain = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))
  const file = plain[app.isPackaged ? 0 : 1]
  return file && resolve(file)
}

let firstFile = fileArgument()
let studio: ReturnType<typeof openStudio> | undefined

restrictPages()
warmLiveWorker()

app.on('open-file', (event, path) => {
  event.preventDefault()
  if (studio) studio.requestOpen(path)
  else firstFile = path
})
app.on('window-all-closed', () => app.quit())

void app.whenReady().then(async () => {
  restrictSession()
  const settings = await SettingsStore.load(join(app.getPath('userData'), 'settings.json'))
  studio = openStudio(settings, firstFile)
})
