import { setTimeout as delay } from 'node:timers/promises'
import { BrowserWindow, dialog, nativeTheme, screen } from 'electron'
import { builtFile, resourceFile } from '@main/system/paths'
import type { Dialogs } from './dialogs'

/** No larger than the screen has room for, even at its smallest. */
function fittedSizes() {
  const room = screen.getPrimaryDisplay().workAreaSize
  return {
    width: Math.min(1320, room.width),
    height: Math.min(860, room.height),
    minWidth: Math.min(1000, room.width),
    minHeight: Math.min(680, room.height),
  }
}

export const createWindow = (): BrowserWindow =>
  new BrowserWindow({
    title: 'Regent',
    ...fittedSizes(),
    icon: resourceFile('icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#16151c' : '#f1f0f4',
    webPreferences: {
      preload: builtFile('preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })

/** Whether the page is listening. It is not while it loads or lies crashed. */
export class PageState {
  canAnswer = false
  private wake = () => {}
  ready = this.nextStart()

  constructor({ webContents }: BrowserWindow) {
    webContents.on('render-process-gone', () => {
      this.canAnswer = false
      const waiting = this.wake
      this.ready = this.nextStart().then(waiting)
    })
  }

  markReady(): void {
    this.canAnswer = true
    this.wake()
  }

  private nextStart(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve))
  }
}

const LONGEST_SILENCE_MS = 5000

/** Only the page knows whether anything is unsaved. If it cannot say, the autosave stays. */
export function closeThroughPage(
  window: BrowserWindow,
  page: PageState,
  dialogs: Dialogs,
  askPage: () => void,
): void {
  async function offerToCloseIfHung() {
    // Chromium reports a hang only when it leaves a click or a key unanswered.
    const answered = window.webContents.executeJavaScript('true').catch(() => true)
    if (await Promise.race([answered, delay(LONGEST_SILENCE_MS, false)])) return
    if (window.isDestroyed()) return
    const answer = await dialogs.ask(
      'The window is not responding.',
      'If you close it, the next start offers back the work that was autosaved.',
      { close: 'Close Anyway', wait: 'Wait' },
    )
    if (answer === 'close' && !window.isDestroyed()) window.destroy()
  }

  let watch: Promise<unknown> | undefined
  window.on('close', (event) => {
    if (!page.canAnswer) return
    event.preventDefault()
    askPage()
    watch ??= offerToCloseIfHung().finally(() => (watch = undefined))
  })
}

/** A page that dies again this soon would only go on dying. */
const SHORTEST_LIFE_MS = 3000

export function reloadAfterCrashes(window: BrowserWindow, onCrash: () => void): void {
  let lastCrash = -Infinity
  window.webContents.on('render-process-gone', () => {
    onCrash()
    if (window.isDestroyed()) return
    if (performance.now() - lastCrash > SHORTEST_LIFE_MS) {
      // Reloading inside this event takes the whole app down.
      setImmediate(() => window.webContents.reload())
    } else {
      const advice = 'Start Regent again, and it will offer your unsaved work back.'
      dialog.showErrorBox('The window keeps failing', advice)
      window.destroy()
    }
    lastCrash = performance.now()
  })
}
