import { cellsOf } from '@shared/base/grid'
import { decorationsOn, moveDecorations } from '@shared/board/decorations'
import type { Filling } from '@shared/board/values'
import { drawDecorationsOnEdges } from '@shared/draw/decorations'
import { inGreys } from '@shared/draw/inks'
import { groundsOf } from '@shared/draw/region-colours'
import { PAPER, PLAIN_STYLE, type Pen, type Scene } from '@shared/draw/scene'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { gridOf, holesOf } from './puzzle'

/** Line widths are whole pixels unless `overrides` says otherwise. */
export function sceneFor(
  pen: Pen,
  puzzle: Puzzle,
  cellSize: number,
  overrides: Partial<Scene> = {},
): Scene {
  const grid = gridOf(puzzle)
  const offHoles = { cell: (cell: number) => (holesOf(puzzle).includes(cell) ? null : cell) }
  return {
    ...PLAIN_STYLE,
    pen: overrides.monochrome ? inGreys(pen) : pen,
    grid,
    cellSize,
    onPixels: false,
    thinLine: Math.max(1, Math.round(cellSize / 64)),
    thickLine: Math.max(cellSize < 16 ? 1 : 2, Math.round(cellSize / 18)),
    smallestType: 0,
    isAnswerKey: false,
    visible: overrides.visible ?? cellsOf(grid),
    grounds: overrides.monochrome ? undefined : groundsOf(rulesOf(puzzle).paint?.(puzzle)),
    decorations: moveDecorations(offHoles, decorationsOn(puzzle, grid)),
    ...overrides,
  }
}

/** The one painter. Selection and analysis are drawn over it elsewhere, so no export has them. */
export function drawBoard(scene: Scene, puzzle: Puzzle, filling?: Filling): void {
  const { pen, grid, cellSize } = scene
  pen.save()
  pen.fillStyle = PAPER
  pen.fillRect(0, 0, grid.width * cellSize, grid.height * cellSize)
  rulesOf(puzzle).draw(scene, puzzle, filling)
  drawDecorationsOnEdges(scene)
  pen.restore()
}
