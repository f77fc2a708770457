import { drawWalls, outlineCells } from '@shared/draw/lines'
import { fillCells, inCell, INK, writeInCell, type Pen, type Scene } from '@shared/draw/scene'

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

/** How a path is painted. Widths are in cells. */
interface Ink {
  fill?: string
  stroke?: string
  width?: number
}

type Trace = (pen: Pen) => void

export const disc =
  (radius: number, x = 0.5, y = 0.5): Trace =>
  (pen) =>
    pen.arc(x, y, radius, 0, 2 * Math.PI)

/** A triangle in a cell's top right corner. */
export const flag =
  (inset: number, side: number): Trace =>
  (pen) => {
    pen.moveTo(1 - inset - side, inset)
    pen.lineTo(1 - inset, inset)
    pen.lineTo(1 - inset, inset + side)
    pen.closePath()
  }

/** The same mark in each cell, traced in a square of side 1. */
export const marksOverlay =
  (cells: readonly number[], trace: Trace, { fill, stroke, width = 0 }: Ink): Overlay =>
  (scene) => {
    for (const cell of cells)
      inCell(scene, cell, (pen) => {
        Object.assign(pen, {
          fillStyle: fill,
          strokeStyle: stroke,
          lineWidth: width,
          lineJoin: 'round',
        })
        trace(pen)
        if (fill) pen.fill()
        if (stroke) pen.stroke()
      })
  }

export const ringsOverlay = (cells: readonly number[], stroke: string): Overlay =>
  marksOverlay(cells, (pen) => pen.rect(0.08, 0.08, 0.84, 0.84), { stroke, width: 0.05 })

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
    ringsOverlay(cells, CLASH_COLOUR)(scene)
    for (const cell of cells) writeInCell(scene, cell, '?', { size: 0.5, colour: INK, bold: true })
  }

export const clashOverlay =
  (cells: readonly number[]): Overlay =>
  (scene) => {
    fillCells(scene, cells, 'rgba(217, 45, 32, 0.16)')
    outlineCells(scene, cells, CLASH_COLOUR)
  }
