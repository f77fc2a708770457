import { basename } from 'node:path'
import {
  Menu,
  type BrowserWindow,
  type MenuItem,
  type MenuItemConstructorOptions as Item,
} from 'electron'
import {
  ADVANCED_COMMANDS,
  ARRANGING_COMMANDS,
  commandOf,
  COMMANDS,
  type CommandName,
} from '@shared/protocol/commands'
import { STARTER_PACKS } from '@shared/puzzles/starter-packs'
import type { Version } from '@main/storage/versions'
import type { Handlers } from './dispatch'

export interface MenuActions {
  run(command: CommandName): void
  open(path: string): void
  openStarter(name: string): void
  revert(version: Version): void
  clearRecent(): void
  showNotices(): void
}

const SEPARATOR: Item = { type: 'separator' }

const roles = (...names: Item['role'][]): Item[] => names.map((role) => ({ id: role, role }))

export function installMenu(
  recentFiles: string[],
  versions: Version[],
  isAdvanced: boolean,
  actions: MenuActions,
): void {
  const items = (...names: CommandName[]): Item[] =>
    names.map((name) => ({
      id: name,
      label: commandOf(name).label,
      accelerator: commandOf(name).keys?.replace('Mod', 'CmdOrCtrl'),
      visible: isAdvanced || !ADVANCED_COMMANDS.includes(name),
      click: () => actions.run(name),
    }))
  const recent = recentFiles.map<Item>((path, index) => ({
    id: `recent-${index}`,
    // A lone ampersand would mark a mnemonic.
    label: basename(path).replaceAll('&', '&&'),
    toolTip: path,
    click: () => actions.open(path),
  }))
  const saved = versions.map<Item>((version, index) => ({
    id: `revert-${index}`,
    label: new Date(version.savedAt).toLocaleString(undefined, {
      dateStyle: 'medium',
      timeStyle: 'medium',
    }),
    click: () => actions.revert(version),
  }))
  const isMac = process.platform === 'darwin'

  const template: Item[] = [
    {
      label: '&File',
      submenu: [
        ...items('newPack', 'open'),
        {
          label: 'Open Recent',
          enabled: recent.length > 0,
          submenu: [...recent, SEPARATOR, { label: 'Clear List', click: actions.clearRecent }],
        },
        {
          label: 'Open Starter Pack',
          submenu: Object.entries(STARTER_PACKS).map(([name, label]) => ({
            id: `starter-${name}`,
            label,
            click: () => actions.openStarter(name),
          })),
        },
        ...items('addFiles'),
        SEPARATOR,
        ...items('save', 'saveAs'),
        { label: 'Revert To', enabled: saved.length > 0, submenu: saved },
        ...items('export'),
        {
          label: 'Quick Export',
          submenu: items('exportRegent', 'exportJsonl', 'exportPng', 'exportSvg', 'exportProgram'),
        },
        ...items('print'),
        SEPARATOR,
        ...items('close'),
        { role: 'quit', visible: !isMac },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        ...items('undo', 'redo'),
        SEPARATOR,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
        SEPARATOR,
        ...items('copyImage', 'copyText', 'copyLink'),
      ],
    },
    {
      label: '&Puzzle',
      submenu: [
        ...items('addPuzzle', 'generate', 'duplicate', 'remove'),
        SEPARATOR,
        ...items('previous', 'next', 'moveUp', 'moveDown'),
        SEPARATOR,
        ...items('rotate', 'mirror', 'clear'),
      ],
    },
    {
      label: 'P&ack',
      submenu: [
        ...items('search', 'table', 'calendar', 'overview', 'removeDuplicates'),
        SEPARATOR,
        ...items('earlier', 'nextVolume'),
        SEPARATOR,
        ...items(...ARRANGING_COMMANDS),
      ],
    },
    {
      label: '&View',
      submenu: [
        ...items('toggleSolution', 'playtest'),
        SEPARATOR,
        ...roles('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'),
      ],
    },
    {
      label: '&Tools',
      submenu: [
        { ...items('advanced')[0], type: 'checkbox', checked: isAdvanced },
        ...items('verify', 'aspProgram', 'lab'),
      ],
    },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    {
      label: '&Help',
      role: 'help',
      submenu: [
        ...items('findCommand', 'shortcuts', 'techniques'),
        { id: 'notices', label: 'Third-Party Notices', click: actions.showNotices },
        ...roles('about'),
      ],
    },
  ]
  if (isMac) template.unshift({ role: 'appMenu' })
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}

/** The items that have an id and are not the page's own commands, each under its menu's name. */
const othersIn = (menu: Menu | null, heading = ''): { item: MenuItem; label: string }[] =>
  (menu?.items ?? []).flatMap((item) => {
    const label = item.label.replace(/&(.)/g, '$1')
    if (item.submenu) return othersIn(item.submenu, label)
    return item.id && !(item.id in COMMANDS) ? [{ item, label: `${heading} › ${label}` }] : []
  })

export function menuHandlers(
  window: BrowserWindow,
): Pick<Handlers, 'listMenuItems' | 'clickMenuItem'> {
  const others = () => othersIn(Menu.getApplicationMenu())
  return {
    listMenuItems: () => others().map(({ item, label }) => ({ id: item.id, label })),
    clickMenuItem: (id) =>
      others()
        .find(({ item }) => item.id === id)
        ?.item.click(undefined, window, window.webContents),
  }
}
