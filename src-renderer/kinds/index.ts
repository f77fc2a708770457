import { Lock } from '@lucide/svelte'
import type { KindName, Puzzle } from '@shared/kinds'
import { lock } from '../tools/lock'
import type { KindEditor } from './editor'
import { kenkenEditor } from './kenken/editor'
import { pipesEditor } from './pipes/editor'
import { queensEditor } from './queens/editor'
import { sudokuEditor } from './sudoku/editor'

const EDITORS: { [K in KindName]: KindEditor<Extract<Puzzle, { kind: K }>> } = {
  queens: queensEditor,
  kenken: kenkenEditor,
  sudoku: sudokuEditor,
  pipes: pipesEditor,
}

const LOCK = { ...lock, icon: Lock }

export const editorOf = (puzzle: Puzzle) => EDITORS[puzzle.kind] as KindEditor<Puzzle>

export const toolsOf = (puzzle: Puzzle) => [...editorOf(puzzle).tools, LOCK]
