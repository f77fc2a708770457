import { outlineCells } from '@shared/draw/lines'
import { PAPER } from '@shared/draw/scene'
import { FOCUS_COLOUR, type Overlay } from '@renderer/ui/board/overlays'
import { selection } from './selection.svelte'

/** Only an outline, so that the colours inside can still be judged. */
export function selectionOverlays(): Overlay[] {
  const { cells } = selection
  if (cells.length === 0) return []
  return [
    (scene) => {
      outlineCells(scene, cells, PAPER, scene.thickLine + 5 * scene.thinLine)
      outlineCells(scene, cells, FOCUS_COLOUR, scene.thickLine + scene.thinLine)
    },
  ]
}
