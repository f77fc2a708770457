import { outlineCells } from '@shared/draw/lines'
import { fillCells, type Scene } from '@shared/draw/scene'

/** Something drawn over the board, on the screen only. */
export type Overlay = (scene: Scene) => void

export const FOCUS_COLOUR = '#5440d0'
export const CLASH_COLOUR = '#d92d20'

/** Fades the rest of the board, and outlines the cells. */
export const spotlightOverlay =
  (cells: readonly number[], colour = FOCUS_COLOUR): Overlay =>
  (scene) => {
    const lit = new Set(cells)
    const others = scene.visible.filter((cell) => !lit.has(cell))
    fillCells(scene, others, 'rgba(255, 255, 255, 0.6)')
    outlineCells(scene, cells, colour, scene.thickLine + 1)
  }

export const clashOverlay =
  (cells: readonly number[]): Overlay =>
  (scene) => {
    fillCells(scene, cells, 'rgba(217, 45, 32, 0.16)')
    outlineCells(scene, cells, CLASH_COLOUR)
  }
