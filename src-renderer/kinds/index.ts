import type { KindName, Puzzle } from '@shared/kinds'
import type { KindEditor } from './editor'
import { queensEditor } from './queens/editor'

const EDITORS: Record<KindName, KindEditor<Puzzle>> = {
  queens: queensEditor,
}

export const editorOf = (puzzle: Puzzle): KindEditor<Puzzle> => EDITORS[puzzle.kind]
