import { columnOf, rowOf } from '@shared/base/grid'
import type { PathMark } from '@shared/board/design'
import { outlineCells } from '@shared/draw/lines'
import { inCell, INK, inkAt, PAPER } from '@shared/draw/scene'
import {
  disc,
  flag,
  marksOverlay,
  FOCUS_COLOUR,
  GOOD_COLOUR,
  spotlightOverlay,
  type Overlay,
} from '@renderer/ui/board/overlays'
import { drawBadge } from '@renderer/ui/board/step/badge'

/** A padlock in each cell's bottom right corner, clear of clues and digits. */
export const locksOverlay =
  (cells: readonly number[]): Overlay =>
  (scene) => {
    for (const cell of cells) {
      inCell(scene, cell, (pen) => {
        pen.globalAlpha = 0.62
        pen.fillStyle = pen.strokeStyle = inkAt(scene, cell, INK)
        pen.fillRect(0.72, 0.77, 0.17, 0.125)
        pen.moveTo(0.757, 0.77)
        pen.arc(0.805, 0.735, 0.048, Math.PI, 0)
        pen.lineTo(0.853, 0.77)
        pen.lineWidth = 0.026
        pen.stroke()
      })
    }
  }

/** A flag in each cell's top right corner. */
export const cornersOverlay = (cells: readonly number[], fill: string): Overlay =>
  marksOverlay(cells, flag(0.05, 0.33), { fill, stroke: PAPER, width: 0.02 })

/** A white line just inside the outline of all that is kept. Within a picture, more would hide it. */
export const keptOverlay =
  (cells: readonly number[]): Overlay =>
  (scene) => {
    const { pen, grid, cellSize } = scene
    pen.save()
    pen.beginPath()
    for (const cell of cells)
      pen.rect(columnOf(grid, cell) * cellSize, rowOf(grid, cell) * cellSize, cellSize, cellSize)
    pen.clip()
    outlineCells(scene, cells, PAPER, scene.thickLine + cellSize / 7)
    pen.restore()
    outlineCells(scene, cells, INK, scene.thickLine + 1)
  }

/** A ring in each cell that is to have a given. */
export const patternOverlay = (cells: readonly number[]): Overlay =>
  marksOverlay(cells, disc(0.42), { stroke: FOCUS_COLOUR, width: 0.03 })

const MOST_OUTLINED = 8

/** For a thumbnail. Outlines round many cells would pass for walls, so those get dots. */
export const changesOverlay = (cells: readonly number[]): Overlay =>
  cells.length <= MOST_OUTLINED
    ? spotlightOverlay(cells, GOOD_COLOUR, 0.35)
    : (scene) => {
        // Where most cells are new, marks would only hide the board.
        if (2 * cells.length < scene.visible.length)
          marksOverlay(cells, disc(0.2), { fill: GOOD_COLOUR })(scene)
      }

const PATH_LOOKS = {
  opening: { label: 'Start', disc: GOOD_COLOUR, onDisc: PAPER },
  crux: { label: 'Hardest', disc: '#a3179b', onDisc: PAPER },
}

/** An outline, with a tag at the foot of its last cell. */
export const pathMarkOverlay =
  (mark: PathMark, cells: readonly number[]): Overlay =>
  (scene) => {
    const { label, ...look } = PATH_LOOKS[mark]
    outlineCells(scene, cells, look.disc, scene.thickLine + 1)
    drawBadge(scene, Math.max(...cells), label, { x: 0.5, y: 0.9, size: 0.17 }, look)
  }
