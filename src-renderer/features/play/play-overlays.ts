import { hasBit } from '@shared/base/bits'
import { distinct } from '@shared/base/lists'
import type { Cells, Clash, Filling, Values } from '@shared/board/values'
import { outlineCells } from '@shared/draw/lines'
import { drawCross } from '@shared/draw/marks'
import { FAINT_INK, fillCells, inCell, PAPER, type Scene } from '@shared/draw/scene'
import { markAt, type Marks } from '@shared/input/play'
import {
  CLASH_COLOUR,
  clashOverlay,
  FOCUS_COLOUR,
  ringCell,
  type Overlay,
} from '@renderer/ui/board/overlays'
import type { Remark } from './game.svelte'

const PEER_WASH = 'rgba(84, 64, 208, 0.08)'
const SELECTION_WASH = 'rgba(84, 64, 208, 0.2)'
const MATCH_WASH = 'rgba(255, 196, 0, 0.38)'
const MARK_MATCH_WASH = 'rgba(255, 196, 0, 0.14)'
const STRIPE_COLOUR = 'rgba(217, 45, 32, 0.4)'
const REVEAL_COLOUR = '#c26a00'

/** Corner marks, even if there are none, so that the notes are drawn as centre marks. */
export const fillingOf = (marks: Marks): Filling => ({ corners: [], ...marks })

export const selectionOverlay =
  (cells: Cells): Overlay =>
  (scene) => {
    fillCells(scene, cells, SELECTION_WASH)
    outlineCells(scene, cells, FOCUS_COLOUR)
  }

/** The cells that a chosen one bears on, and the others that hold or pencil its digit. */
export const highlightOverlay =
  (marks: Marks, chosen: number, peers: Cells): Overlay =>
  (scene) => {
    const digit = marks.values[chosen]
    fillCells(scene, peers, PEER_WASH)
    if (!digit) return
    const pencils = (cell: number) => marks.notes[cell] | markAt(marks, 'corners', cell)
    const matches = (cell: number) => cell !== chosen && marks.values[cell] === digit
    const mayMatch = (cell: number) => !marks.values[cell] && hasBit(pencils(cell), digit)
    fillCells(scene, scene.visible.filter(matches), MATCH_WASH)
    fillCells(scene, scene.visible.filter(mayMatch), MARK_MATCH_WASH)
  }

/** Fainter than the player's own crosses, since they go when their cause does. */
export const crossesOverlay =
  (cells: Cells): Overlay =>
  (scene) => {
    for (const cell of cells) drawCross(scene, cell, 0.09, FAINT_INK)
  }

/** Dark ink takes the colour, and white paper stays white. */
function reddenClue(
  { pen, cellSize, thickLine }: Scene,
  { row, column }: NonNullable<Clash['margin']>,
) {
  const [context, side] = [pen as CanvasRenderingContext2D, cellSize - 2 * thickLine]
  context.save()
  context.globalCompositeOperation = 'lighten'
  context.fillStyle = CLASH_COLOUR
  context.fillRect(column * cellSize + thickLine, row * cellSize + thickLine, side, side)
  context.restore()
}

/** Stripes, unlike a tint, show on a region of any colour. */
export const clashesOverlay =
  (clashes: Clash[]): Overlay =>
  (scene) => {
    for (const cell of distinct(clashes.flatMap(({ unit = [] }) => unit))) {
      inCell(scene, cell, (pen) => {
        for (const at of [1 / 6, 1 / 2, 5 / 6]) {
          pen.moveTo(0, at)
          pen.lineTo(at, 0)
          pen.moveTo(at, 1)
          pen.lineTo(1, at)
        }
        pen.strokeStyle = STRIPE_COLOUR
        pen.lineWidth = 0.035
        pen.lineCap = 'butt'
        pen.stroke()
      })
    }
    clashOverlay(distinct(clashes.flatMap(({ cells }) => cells)))(scene)
    for (const { margin } of clashes) if (margin) reddenClue(scene, margin)
  }

/** A folded corner on each cell that holds what was revealed in it. */
export const revealedOverlay =
  (revealed: Cells, values: Values, answer: Values): Overlay =>
  (scene) => {
    for (const cell of revealed.filter((cell) => values[cell] === answer[cell])) {
      inCell(scene, cell, (pen) => {
        pen.moveTo(0.68, 0.04)
        pen.lineTo(0.96, 0.04)
        pen.lineTo(0.96, 0.32)
        pen.closePath()
        pen.fillStyle = REVEAL_COLOUR
        pen.fill()
        pen.strokeStyle = PAPER
        pen.lineWidth = 0.02
        pen.stroke()
      })
    }
  }

export const remarkOverlay = ({ cells, tone }: Remark): Overlay =>
  tone === 'bad'
    ? clashOverlay(cells)
    : (scene) => cells.forEach((cell) => ringCell(scene, cell, REVEAL_COLOUR))
