import type { Puzzle } from '@shared/kinds'
import type { EditorTool } from '@renderer/families/editor'
import { editorOf } from '@renderer/kinds'
import { coauthorTools } from '../check/tools'
import { stampTools } from '../stamps'

/** The kind's own tools, then those that kinds share. */
export const toolsOf = (puzzle: Puzzle): EditorTool<Puzzle>[] => [
  ...editorOf(puzzle).tools,
  ...stampTools(puzzle),
  ...coauthorTools(puzzle),
]
