import type { Filling } from '@shared/board/values'
import { drawDecorationsUnderGrid } from '@shared/draw/decorations'
import { drawBorders, drawGridLines } from '@shared/draw/lines'
import { drawCross, drawPiece } from '@shared/draw/marks'
import { paintRegions } from '@shared/draw/regions'
import { answerInk, INK, SOFT_INK, type Scene } from '@shared/draw/scene'
import { EMPTY, QUEEN, starsOf, type Queens } from './schema'

export function drawQueens(scene: Scene, puzzle: Queens, filling?: Filling): void {
  const { regions, givens = [], blocked = [] } = puzzle
  const piece = starsOf(puzzle) > 1 ? 'star' : 'crown'
  paintRegions(scene, regions, { ...puzzle, pale: scene.isAnswerKey })
  drawDecorationsUnderGrid(scene)
  drawGridLines(scene)
  drawBorders(scene, regions)
  for (const cell of blocked) drawCross(scene, cell, 0.19, INK)
  for (const cell of givens) drawPiece(scene, cell, piece, INK)
  if (!filling) return
  for (const cell of scene.visible) {
    if (givens.includes(cell) || blocked.includes(cell)) continue
    if (filling.values[cell] === QUEEN) drawPiece(scene, cell, piece, answerInk(scene))
    else if (filling.notes?.[cell] === 1 << EMPTY) drawCross(scene, cell, 0.09, SOFT_INK)
  }
}
