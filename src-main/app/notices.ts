import { BrowserWindow } from 'electron'
import { NOTICES_URL } from './security'

let shown: BrowserWindow | undefined

/** Shows the third-party notices in a window that closes with its parent. */
export function showNotices(parent: BrowserWindow): void {
  if (shown && !shown.isDestroyed()) return shown.show()
  const window = new BrowserWindow({
    parent,
    title: 'Third-Party Notices',
    width: 720,
    height: 640,
    webPreferences: { sandbox: true, javascript: false, spellcheck: false },
  })
  // The menu's commands are for the studio.
  window.removeMenu()
  // A child outlives a parent that is destroyed, and would keep the app running.
  const close = () => window.destroy()
  parent.once('closed', close)
  window.once('closed', () => parent.off('closed', close))
  // Closing the window while it loads rejects this.
  window.loadURL(NOTICES_URL).catch(close)
  shown = window
}
