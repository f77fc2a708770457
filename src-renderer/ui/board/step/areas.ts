import { traceInside } from '@shared/draw/inset'
import { fillCells, type Scene } from '@shared/draw/scene'
import type { Figure } from '@shared/puzzles/logic'
import { drawBadge, GROUP_COLOURS } from './badge'

/** How far inside its cells each group's outline runs, so that two on one wall both show. */
const INSETS = [0.03, 0.085]

/** A tint would muddle a board that has colours of its own, which gets outlines alone. */
export function drawAreas(scene: Scene, areas: NonNullable<Figure['areas']>, tints: boolean): void {
  const { pen, cellSize, thinLine } = scene
  pen.save()
  for (const { cells, group } of areas) {
    if (tints) fillCells(scene, cells, GROUP_COLOURS[group].wash)
    pen.beginPath()
    traceInside(scene, cells, INSETS[group])
    pen.setLineDash(group === 0 ? [] : [cellSize / 8, cellSize / 8])
    pen.strokeStyle = GROUP_COLOURS[group].line
    pen.lineWidth = Math.max(thinLine, cellSize * (tints ? 0.035 : 0.055))
    pen.lineCap = 'round'
    pen.stroke()
  }
  pen.restore()
  for (const { cells, group, label } of areas) {
    if (!label || cells.length === 0) continue
    const [cell, at] = group === 0 ? [Math.max(...cells), 0.8] : [Math.min(...cells), 0.2]
    drawBadge(scene, cell, label, { x: 0.8, y: at, size: 0.22 }, GROUP_COLOURS[group])
  }
}
