import { BrowserWindow, nativeTheme } from 'electron'
import { builtFile, resourceFile } from '../paths'

export const createWindow = (): BrowserWindow =>
  new BrowserWindow({
    title: 'Regent',
    width: 1320,
    height: 860,
    minWidth: 1000,
    minHeight: 680,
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
