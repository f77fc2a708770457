import { ipcMain, type BrowserWindow, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import * as v from 'valibot'
import type { Events } from '@shared/protocol/ipc'
import { DROP_CHANNEL, eventChannel, FIRST_REPORT_CHANNEL, REQUEST_CHANNEL } from './channels'
import { dispatch, type Handlers } from './dispatch'
import { firstReport } from './first-report'
import { STUDIO_URL } from './security'

const droppedPaths = v.pipe(v.array(v.string()), v.nonEmpty())

export type Notify = <E extends keyof Events>(event: E, value: Events[E]) => void

export const notifier =
  (window: BrowserWindow): Notify =>
  (event, value) => {
    if (!window.isDestroyed()) window.webContents.send(eventChannel(event), value)
  }

export function serve(
  window: BrowserWindow,
  handlers: Handlers,
  onDrop: (...paths: string[]) => void,
): void {
  const { webContents } = window
  const isStudio = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent) =>
    sender === webContents && senderFrame?.url === STUDIO_URL

  ipcMain.handle(REQUEST_CHANNEL, (event, name: unknown, payload: unknown) =>
    isStudio(event) ? dispatch(handlers, name, payload) : { error: 'Unknown sender' },
  )
  ipcMain.on(FIRST_REPORT_CHANNEL, async (event, id: unknown) => {
    event.returnValue = isStudio(event) ? await firstReport(id) : null
  })
  ipcMain.on(DROP_CHANNEL, (event, paths: unknown) => {
    if (isStudio(event) && v.is(droppedPaths, paths)) onDrop(...paths)
  })
}
