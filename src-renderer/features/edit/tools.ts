import type { Puzzle } from '@shared/kinds'
import type { EditorTool } from '@renderer/families/editor'
import { editorOf } from '@renderer/kinds'
import { coauthorTools } from '../check/tools'
import { inventingTools } from '../rules/tools'
import { selectionTools } from '../selection/tool'
import { stampTools } from '../stamps'

/** The kind's own tools, those for whole shapes, and the marks that guide the co-author. */
export const toolGroupsOf = (puzzle: Puzzle): EditorTool<Puzzle>[][] =>
  [
    [...editorOf(puzzle).tools, ...inventingTools(puzzle)],
    [...selectionTools(puzzle), ...stampTools(puzzle)],
    coauthorTools(puzzle).map<EditorTool<Puzzle>>((tool) => ({ repeats: 'cells', ...tool })),
  ].filter((group) => group.length > 0)

export const toolsOf = (puzzle: Puzzle): EditorTool<Puzzle>[] => toolGroupsOf(puzzle).flat()
