import type { KindName, Puzzle } from '@shared/kinds'
import type { KindEditor } from './editor'
import { queensEditor } from './queens/editor'

const EDITORS: { [K in KindName]?: KindEditor<Extract<Puzzle, { kind: K }>> } = {
  queens: queensEditor,
}

export const editorOf = (puzzle: Puzzle) => EDITORS[puzzle.kind] as KindEditor<Puzzle>
