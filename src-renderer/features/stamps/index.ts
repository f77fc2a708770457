import type { Puzzle } from '@shared/kinds'
import type { EditorTool } from '@renderer/families/editor'
import { editorOf } from '@renderer/kinds'
import { stampTool } from './stamp-tool.svelte'
import StampPalette from './StampPalette.svelte'
import { tracings, tracingTool } from './tracing.svelte'
import TracingPalette from './TracingPalette.svelte'

const STAMP = { ...stampTool, Palette: StampPalette }
const TRACING = { ...tracingTool, Palette: TracingPalette }

export const stampTools = (puzzle: Puzzle): EditorTool<Puzzle>[] => [
  ...(editorOf(puzzle).regionLayer?.(puzzle) ? [STAMP] : []),
  ...(tracings.current ? [TRACING] : []),
]
