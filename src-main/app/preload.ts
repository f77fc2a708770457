import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge } from '@shared/protocol/ipc'
import { DROP_CHANNEL, eventChannel, FIRST_REPORT_CHANNEL, REQUEST_CHANNEL } from './channels'

contextBridge.exposeInMainWorld('regent', {
  request: (name, payload) => ipcRenderer.invoke(REQUEST_CHANNEL, name, payload),
  listen(event, listener) {
    ipcRenderer.on(eventChannel(event), (_, value) => listener(value))
  },
  firstReport: (id) => ipcRenderer.sendSync(FIRST_REPORT_CHANNEL, id),
  drop(files) {
    // The path is empty for any File that a script made.
    ipcRenderer.send(
      DROP_CHANNEL,
      files.map((file) => webUtils.getPathForFile(file)).filter(Boolean),
    )
  },
} satisfies Bridge)
