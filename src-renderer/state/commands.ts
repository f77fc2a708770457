import { COMMANDS, commandOf, type CommandName } from '@shared/commands'
import { KIND_NAMES, rulesOf, type Puzzle } from '@shared/kinds'
import { blankPuzzle, gridOf, transformed } from '@shared/puzzle'
import { request } from '../bridge'
import { doc } from './document.svelte'
import {
  closeWindow,
  exportBoard,
  exportPack,
  exportProgram,
  newPack,
  openFile,
  save,
} from './files'
import { notices } from './notices.svelte'
import { playtest } from './playtest.svelte'
import { verification } from './verification.svelte'
import { view } from './view.svelte'

const editing = (change: (puzzle: Puzzle) => Puzzle) => () =>
  doc.puzzle && doc.edit(change(doc.puzzle))

const ACTIONS: Record<CommandName, () => unknown> = {
  newPack,
  open: async () => openFile(await request('chooseFile')),
  save: () => save(),
  saveAs: () => save(true),
  exportRegent: () => exportPack('regent'),
  exportJsonl: () => exportPack('jsonl'),
  exportPng: () => exportBoard('png'),
  exportSvg: () => exportBoard('svg'),
  exportProgram,
  close: closeWindow,
  undo: () => (playtest.game ?? doc).undo(),
  redo: () => (playtest.game ?? doc).redo(),
  generate: () => (view.dialog = 'generate'),
  playtest: () => (view.tab = view.tab === 'play' ? 'check' : 'play'),
  addPuzzle: () =>
    doc.insert([blankPuzzle(doc.puzzle?.kind ?? KIND_NAMES[0], doc.puzzle && gridOf(doc.puzzle))]),
  duplicate: () => doc.puzzle && doc.insert([doc.puzzle]),
  remove: () => doc.remove(),
  moveUp: () => doc.moveTo(doc.index - 1),
  moveDown: () => doc.moveTo(doc.index + 1),
  previous: () => doc.select(doc.index - 1),
  next: () => doc.select(doc.index + 1),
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

export const run = (command: CommandName): void => void notices.guard(ACTIONS[command])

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
