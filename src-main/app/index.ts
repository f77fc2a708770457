import { join, resolve } from 'node:path'
import { app } from 'electron'
import { SettingsStore } from '@main/storage/settings'
import { resourceFile } from '@main/system/paths'
import { warmWorkers } from './job-handlers'
import { restrictPages, restrictSession } from './security'
import { openStudio } from './studio'

/** Unpackaged, the first plain argument names the app itself. */
function fileArgument(): string | undefined {
  const plain = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))
  const file = plain[app.isPackaged ? 0 : 1]
  return file && resolve(file)
}

function run(firstFile: string | undefined): void {
  let studio: ReturnType<typeof openStudio> | undefined

  function handOver(file: string | undefined) {
    if (!studio) return void (firstFile = file ?? firstFile)
    if (studio.window.isMinimized()) studio.window.restore()
    studio.window.focus()
    if (file) studio.requestOpen(file)
  }

  restrictPages()
  warmWorkers()
  app.on('open-file', (event, path) => {
    event.preventDefault()
    handOver(path)
  })
  app.on('second-instance', (_event, _argv, _folder, data) =>
    handOver((data as { file?: string } | null)?.file),
  )
  app.on('window-all-closed', () => app.quit())

  void app.whenReady().then(async () => {
    restrictSession()
    app.setAboutPanelOptions({
      applicationName: app.name,
      applicationVersion: app.getVersion(),
      iconPath: resourceFile('icon.png'),
    })
    const settings = await SettingsStore.load(join(app.getPath('userData'), 'settings.json'))
    studio = openStudio(settings, firstFile)
  })
}

const file = fileArgument()
if (app.requestSingleInstanceLock({ file })) run(file)
else app.quit()
