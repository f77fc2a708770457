import { hasBit } from '@shared/base/bits'
import { distinct } from '@shared/base/lists'
import type { Cells, Clash, Filling, Values } from '@shared/board/values'
import { outlineCells } from '@shared/draw/lines'
import { drawCross } from '@shared/draw/marks'
import { FAINT_INK, fillCells, PAPER, type Pen, type Scene } from '@shared/draw/scene'
import { markAt, type Marks } from '@shared/input/play'
import {
  flag,
  marksOverlay,
  ringsOverlay,
  CLASH_COLOUR,
  clashOverlay,
  FOCUS_COLOUR,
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
function stripes(pen: Pen): void {
  pen.lineCap = 'butt'
  for (const at of [1 / 6, 1 / 2, 5 / 6]) {
    pen.moveTo(0, at)
    pen.lineTo(at, 0)
    pen.moveTo(at, 1)
    pen.lineTo(1, at)
  }
}

export const clashesOverlay =
  (clashes: Clash[]): Overlay =>
  (scene) => {
    const units = distinct(clashes.flatMap(({ unit = [] }) => unit))
    marksOverlay(units, stripes, { stroke: STRIPE_COLOUR, width: 0.035 })(scene)
    clashOverlay(distinct(clashes.flatMap(({ cells }) => cells)))(scene)
    for (const { margin } of clashes) if (margin) reddenClue(scene, margin)
  }

/** A folded corner on each cell that holds what was revealed in it. */
export function revealedOverlay(revealed: Cells, values: Values, answer: Values): Overlay {
  const cells = revealed.filter((cell) => values[cell] === answer[cell])
  return marksOverlay(cells, flag(0.04, 0.28), { fill: REVEAL_COLOUR, stroke: PAPER, width: 0.02 })
}

export const remarkOverlay = ({ cells, tone }: Remark): Overlay =>
  tone === 'bad' ? clashOverlay(cells) : ringsOverlay(cells, REVEAL_COLOUR)
