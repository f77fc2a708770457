import { tick } from 'svelte'
import type { Symmetry } from '@shared/base/cell-map'
import { KIND_NAMES, type Puzzle } from '@shared/kinds'
import type { CommandName } from '@shared/protocol/commands'
import { blankLike, blankPuzzle, cleared, transformed } from '@shared/puzzles/puzzle'
import { request } from '@renderer/bridge'
import { doc } from '@renderer/document/document.svelte'
import { notices } from '@renderer/document/notices.svelte'
import { lifecycle } from '@renderer/document/open-pack'
import { view } from '@renderer/document/view.svelte'
import { keepTool } from '@renderer/features/edit/editing'
import { exportProgram } from '@renderer/features/lab/program'
import { verification } from '@renderer/features/lab/verification.svelte'
import { ARRANGEMENTS } from '@renderer/features/pack/arrangements'
import { browser } from '@renderer/features/pack/browser.svelte'
import { arrange, removeDuplicates } from '@renderer/features/pack/pack-actions'
import { playtest } from '@renderer/features/play/playtest.svelte'
import { exportBoard, exportPack } from '@renderer/features/publish/quick-export'
import { selection } from '@renderer/features/selection/selection.svelte'
import { focusBoard } from '@renderer/ui/board/focus'
import { copyBoard } from './clipboard'
import { copiesOf } from './copy-titles'
import { accept, newPack, startNextVolume } from './files'

export const editing = (change: (puzzle: Puzzle) => Puzzle) => () => {
  if (playtest.game) notices.tell('Go back to editing to change the board')
  else if (doc.puzzle) doc.edit(change(doc.puzzle))
}

/** Acts on the selected cells, or with none on the whole board. */
const turning = (symmetry: Symmetry) =>
  editing((puzzle) => selection.turned(symmetry) ?? transformed(puzzle, symmetry))

/** What Undo and Redo act on. */
export const undoable = () => (view.sheet ? doc : (playtest.game ?? doc))

const ACTIONS: Record<CommandName, () => unknown> = {
  newPack,
  open: async () => accept(await request('chooseFiles', { adds: false })),
  addFiles: async () => accept(await request('chooseFiles', { adds: true })),
  save: () => lifecycle.save(),
  saveAs: () => lifecycle.save(true),
  export: () => (view.dialog = 'export'),
  print: () => (view.dialog = 'print'),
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
    view.sheet = undefined
    view.tab = view.tab === 'play' ? 'check' : 'play'
    await tick()
    focusBoard()
  },
  addPuzzle: () =>
    browser.insert([doc.puzzle ? blankLike(doc.puzzle) : blankPuzzle(KIND_NAMES[0])]),
  duplicate() {
    browser.insert(copiesOf(doc.chosenPuzzles, doc.pack.puzzles))
    keepTool()
  },
  remove: () => browser.remove(),
  moveUp: () => doc.moveBefore(doc.chosen[0] - 1),
  moveDown: () => doc.moveBefore(doc.chosen[doc.chosen.length - 1] + 2),
  previous: () => browser.selectRow(browser.row - 1),
  next: () => browser.selectRow(browser.row + 1),
  search: () => document.getElementById('pack-search')?.focus(),
  table: () => (view.sheet = view.sheet === 'table' ? undefined : 'table'),
  calendar: () => (view.sheet = view.sheet === 'calendar' ? undefined : 'calendar'),
  earlier: () => (view.dialog = 'earlier'),
  nextVolume: startNextVolume,
  overview: () => (view.dialog = 'overview'),
  arrangeRamp: () => arrange(ARRANGEMENTS.ramp, true),
  sortByDifficulty: () => arrange(ARRANGEMENTS.difficulty, true),
  sortByVerdict: () => arrange(ARRANGEMENTS.verdict, true),
  sortByKind: () => arrange(ARRANGEMENTS.kind),
  sortBySize: () => arrange(ARRANGEMENTS.size),
  sortByTitle: () => arrange(ARRANGEMENTS.title),
  removeDuplicates,
  rotate: turning({ mirrored: false, turns: 1 }),
  mirror: turning({ mirrored: true, turns: 0 }),
  clear: editing(cleared),
  toggleSolution: () => (view.showSolution = !view.showSolution),
  advanced() {
    view.prefer({ showsAdvanced: !view.isAdvanced })
    notices.tell(
      view.isAdvanced
        ? 'The engines are at the foot of the Details tab'
        : 'The advanced tools are hidden',
    )
  },
  verify() {
    view.prefer({ showsAdvanced: true })
    view.tab = 'details'
    return verification.start()
  },
  aspProgram: () => (view.dialog = 'program'),
  lab: () => (view.dialog = 'lab'),
  findCommand: () => (view.dialog = 'commands'),
  techniques: () => (view.dialog = 'techniques'),
  shortcuts: () => (view.dialog = 'shortcuts'),
}

export const perform = (command: CommandName): void => void notices.guard(ACTIONS[command])
