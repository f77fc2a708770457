import type { Puzzle } from '@shared/kinds'
import type { EditorTool } from '@renderer/families/editor'
import type { Overlay } from '@renderer/ui/board/overlays'

export const stampTools = (_puzzle: Puzzle): EditorTool<Puzzle>[] => []

export const stampOverlays = (_puzzle: Puzzle): Overlay[] => []
