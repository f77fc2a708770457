import { tick } from 'svelte'
import { COMMANDS, commandOf, type CommandName } from '@shared/commands'
import { KIND_NAMES, rulesOf, type Puzzle } from '@shared/kinds'
import { blankPuzzle, gridOf, transformed } from '@shared/puzzle'
import { focusBoard } from '../board/focus'
import { request } from '../bridge'
import { ARRANGEMENTS } from '../pack/arrangements'
import { browser } from '../pack/browser.svelte'
import { arrange, removeDuplicates } from '../pack/pack-actions'
import { copyBoard } from './clipboard'
import { doc } from './document.svelte'
import { accept, exportBoard, exportPack, exportProgram, lifecycle, newPack } from './files'
import { notices } from './notices.svelte'
import { playtest } from './playtest.svelte'
import { verification } from './verification.svelte'
import { view } from './view.svelte'

const editing = (change: (puzzle: Puzzle) => Puzzle) => () => {
  if (playtest.game) notices.tell('Go back to editing to change the board')
  else if (doc.puzzle) doc.edit(change(doc.puzzle))
}

/** What Undo and Redo act on. */
export const undoable = () => playtest.game ?? doc

const ACTIONS: Record<CommandName, () => unknown> = {
  newPack,
  open: async () => accept(await request('chooseFiles', { adds: false })),
  addFiles: async () => accept(await request('chooseFiles', { adds: true })),
  save: () => lifecycle.save(),
  saveAs: () => lifecycle.save(true),
  export: () => (view.dialog = 'export'),
  exportRegent: () => exportPack('regent'),
  exportJsonl: () => exportPack('jsonl'),
  exportPng: () => exportBoard('png'),
  exportSvg: () => exportBoard('svg'),
  exportProgram,
  copyImage: () => copyBoard('image'),
  copyText: () => copyBoard('text'),
  copyLink: () => copyBoard('link'),
  close: () => lifecycle.close(),
  undo: () => undoable().undo(),
  redo: () => undoable().redo(),
  generate: () => (view.dialog = 'generate'),
  async playtest() {
    view.tab = view.tab === 'play' ? 'check' : 'play'
    await tick()
    focusBoard()
  },
  addPuzzle: () =>
    browser.insert([
      blankPuzzle(doc.puzzle?.kind ?? KIND_NAMES[0], doc.puzzle && gridOf(doc.puzzle)),
    ]),
  duplicate: () => browser.insert(doc.chosenPuzzles),
  remove: () => browser.remove(),
  moveUp: () => doc.moveBefore(doc.chosen[0] - 1),
  moveDown: () => doc.moveBefore(doc.chosen[doc.chosen.length - 1] + 2),
  previous: () => browser.selectRow(browser.row - 1),
  next: () => browser.selectRow(browser.row + 1),
  search: () => document.getElementById('pack-search')?.focus(),
  overview: () => (view.dialog = 'overview'),
  arrangeRamp: () => arrange(ARRANGEMENTS.ramp, true),
  sortByDifficulty: () => arrange(ARRANGEMENTS.difficulty, true),
  sortByVerdict: () => arrange(ARRANGEMENTS.verdict, true),
  sortByKind: () => arrange(ARRANGEMENTS.kind),
  sortBySize: () => arrange(ARRANGEMENTS.size),
  sortByTitle: () => arrange(ARRANGEMENTS.title),
  removeDuplicates,
  rotate: editing((puzzle) => transformed(puzzle, { mirrored: false, turns: 1 })),
  mirror: editing((puzzle) => transformed(puzzle, { mirrored: true, turns: 0 })),
  clear: editing((puzzle) => rulesOf(puzzle).cleared(puzzle)),
  toggleSolution: () => (view.showSolution = !view.showSolution),
  verify() {
    view.tab = 'details'
    return verification.start()
  },
  aspProgram: () => (view.dialog = 'program'),
  lab: () => (view.dialog = 'lab'),
  shortcuts: () => (view.dialog = 'shortcuts'),
}

/** Text that is not part of the pack, such as a search, has an undo history of its own. */
const actsOnField = (command: CommandName) =>
  (command === 'undo' || command === 'redo') &&
  document.activeElement?.matches(':read-write:not([data-in-pack])')

export function run(command: CommandName): void {
  // On macOS these keys reach a field only by way of the menu.
  if (actsOnField(command)) document.execCommand(command)
  else void notices.guard(ACTIONS[command])
}

const ALLOWED_BEHIND_DIALOGS: CommandName[] = ['save', 'saveAs', 'close']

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
