import type { Filling } from '@shared/board/values'
import { drawBorders, drawGridLines } from '@shared/draw/lines'
import { drawCross } from '@shared/draw/marks'
import { paintRegions } from '@shared/draw/regions'
import { answerInk, inCell, INK, inkAt, SOFT_INK, type Pen, type Scene } from '@shared/draw/scene'
import { EMPTY, QUEEN, starsOf, type Queens } from './schema'

const CROWN_TIPS = [
  [0.23, 0.37],
  [0.5, 0.28],
  [0.77, 0.37],
]

function traceCrown(pen: Pen): void {
  pen.moveTo(0.3, 0.665)
  pen.lineTo(0.23, 0.37)
  pen.lineTo(0.39, 0.5)
  pen.lineTo(0.5, 0.28)
  pen.lineTo(0.61, 0.5)
  pen.lineTo(0.77, 0.37)
  pen.lineTo(0.7, 0.665)
  pen.closePath()
  pen.rect(0.3, 0.695, 0.4, 0.06)
  for (const [x, y] of CROWN_TIPS) {
    pen.moveTo(x + 0.045, y)
    pen.arc(x, y, 0.045, 0, 2 * Math.PI)
  }
}

function traceStar(pen: Pen): void {
  pen.moveTo(0.5, 0.2)
  for (let corner = 1; corner < 10; corner++) {
    const radius = corner % 2 ? 0.14 : 0.33
    const angle = (corner * Math.PI) / 5
    pen.lineTo(0.5 + radius * Math.sin(angle), 0.53 - radius * Math.cos(angle))
  }
  pen.closePath()
}

function drawPiece(scene: Scene, puzzle: Queens, cell: number, colour: string): void {
  inCell(scene, cell, (pen) => {
    if (starsOf(puzzle) > 1) traceStar(pen)
    else traceCrown(pen)
    pen.fillStyle = inkAt(scene, cell, colour)
    pen.fill()
  })
}

export function drawQueens(scene: Scene, puzzle: Queens, filling?: Filling): void {
  const { regions, givens = [], blocked = [] } = puzzle
  paintRegions(scene, regions, { ...puzzle, pale: scene.isAnswerKey })
  drawGridLines(scene)
  drawBorders(scene, regions)
  for (const cell of blocked) drawCross(scene, cell, 0.19, INK)
  for (const cell of givens) drawPiece(scene, puzzle, cell, INK)
  if (!filling) return
  for (const cell of scene.visible) {
    if (givens.includes(cell) || blocked.includes(cell)) continue
    if (filling.values[cell] === QUEEN) drawPiece(scene, puzzle, cell, answerInk(scene))
    else if (filling.notes?.[cell] === 1 << EMPTY) drawCross(scene, cell, 0.09, SOFT_INK)
  }
}
