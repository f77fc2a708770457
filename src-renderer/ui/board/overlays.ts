import { drawWalls, outlineCells } from '@shared/draw/lines'
import { fillCells, inCell, INK, writeInCell, type Scene } from '@shared/draw/scene'

/** Something drawn over the board, on the screen only. */
export type Overlay = (scene: Scene) => void

export const FOCUS_COLOUR = '#5440d0'
export const CLASH_COLOUR = '#d92d20'

export const GOOD_COLOUR = '#0b8043'

export function fadeAllBut(scene: Scene, cells: readonly number[], strength: number): void {
  const lit = new Set(cells)
  const others = scene.visible.filter((cell) => !lit.has(cell))
  fillCells(scene, others, `rgba(255, 255, 255, ${strength})`)
  // Only the inner half of the frame has faded, which would look like two lines.
  drawWalls(scene, others, (_, beyond) => beyond === null)
}

export function ringCell(scene: Scene, cell: number, colour: string): void {
  inCell(scene, cell, (pen) => {
    pen.rect(0.08, 0.08, 0.84, 0.84)
    pen.strokeStyle = colour
    pen.lineWidth = 0.05
    pen.lineJoin = 'round'
    pen.stroke()
  })
}

/** Fades the rest of the board, and outlines the cells. */
export const spotlightOverlay =
  (cells: readonly number[], colour = FOCUS_COLOUR, fading = 0.6): Overlay =>
  (scene) => {
    fadeAllBut(scene, cells, fading)
    outlineCells(scene, cells, colour, scene.thickLine + 1)
  }

export const doubtOverlay =
  (cells: readonly number[]): Overlay =>
  (scene) => {
    for (const cell of cells) {
      ringCell(scene, cell, CLASH_COLOUR)
      writeInCell(scene, cell, '?', { size: 0.5, colour: INK, bold: true })
    }
  }

export const clashOverlay =
  (cells: readonly number[]): Overlay =>
  (scene) => {
    fillCells(scene, cells, 'rgba(217, 45, 32, 0.16)')
    outlineCells(scene, cells, CLASH_COLOUR)
  }
