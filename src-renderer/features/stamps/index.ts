import { Image, Stamp } from '@lucide/svelte'
import type { Puzzle } from '@shared/kinds'
import type { EditorTool } from '@renderer/families/editor'
import { editorOf } from '@renderer/kinds'
import type { Overlay } from '@renderer/ui/board/overlays'
import { stampTool } from './stamp-tool.svelte'
import StampPalette from './StampPalette.svelte'
import { tracingOverlay, tracings, tracingTool } from './tracing.svelte'
import TracingPalette from './TracingPalette.svelte'

const STAMP = { ...stampTool, icon: Stamp, Palette: StampPalette }
const TRACING = { ...tracingTool, icon: Image, Palette: TracingPalette }

export const stampTools = (puzzle: Puzzle): EditorTool<Puzzle>[] => [
  ...(editorOf(puzzle).regionLayer?.(puzzle) ? [STAMP] : []),
  ...(tracings.current ? [TRACING] : []),
]

export const stampOverlays = (_puzzle: Puzzle): Overlay[] =>
  tracings.current ? [tracingOverlay(tracings.current)] : []
