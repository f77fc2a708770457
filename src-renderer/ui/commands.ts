import { commandOf, COMMANDS, type CommandName } from '@shared/protocol/commands'

let perform: (command: CommandName) => void = () => {}

/** The app says what commands do, so that any button can run one without knowing. */
export const performCommandsWith = (action: typeof perform): void => void (perform = action)

/** Text that is not part of the pack, such as a search, has an undo history of its own. */
const actsOnField = (command: CommandName) =>
  (command === 'undo' || command === 'redo') &&
  document.activeElement?.matches(':read-write:not([data-in-pack])')

export function run(command: CommandName): void {
  // On macOS these keys reach a field only by way of the menu.
  if (actsOnField(command)) document.execCommand(command)
  else perform(command)
}

const ALLOWED_BEHIND_DIALOGS: CommandName[] = ['save', 'saveAs', 'close', 'advanced']

export const isBehindDialog = (): boolean => document.querySelector('dialog[open]') !== null

/** The native menu and its keys stay live under a dialog, where an edit would go unseen. */
export function runFromMenu(command: CommandName): void {
  if (!isBehindDialog() || ALLOWED_BEHIND_DIALOGS.includes(command) || actsOnField(command))
    run(command)
}

export const menuItems = (...commands: CommandName[]) =>
  commands.map((command) => ({ label: COMMANDS[command].label, action: () => run(command) }))

const isMac = navigator.platform.startsWith('Mac')

export const keysLabel = (keys: string): string => keys.replace('Mod', isMac ? '⌘' : 'Ctrl')

export function commandFor(event: KeyboardEvent): CommandName | undefined {
  const pressed = [
    (isMac ? event.metaKey : event.ctrlKey) && 'Mod',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
    event.key.length === 1 ? event.key.toUpperCase() : event.key.replace('Arrow', ''),
  ]
  const keys = pressed.filter(Boolean).join('+')
  if (keys === 'Mod+Y') return 'redo'
  return (Object.keys(COMMANDS) as CommandName[]).find((name) => commandOf(name).keys === keys)
}
