import type { KindName, Puzzle } from '@shared/kinds'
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

export const editorOf = (puzzle: Puzzle) => EDITORS[puzzle.kind] as KindEditor<Puzzle>
