import { cellAt, columnOf, rowOf, type Grid } from '@shared/base/grid'
import type { Press } from '@shared/input/tool'

/** How far from a cell's middle a press is on an edge. */
const EDGE_REACH = 0.22

/** The pressed cell and the one across the nearest edge, if the press is near one. */
export function edgeAt(grid: Grid, { cell, at }: Press): [number, number] | undefined {
  if (!at) return undefined
  const [row, column] = [rowOf(grid, cell), columnOf(grid, cell)]
  const [down, across] = [at.y - row - 0.5, at.x - column - 0.5]
  const isUpright = Math.abs(down) > Math.abs(across)
  const next = isUpright
    ? cellAt(grid, row + Math.sign(down), column)
    : cellAt(grid, row, column + Math.sign(across))
  return next !== null && Math.max(Math.abs(down), Math.abs(across)) > EDGE_REACH
    ? [cell, next]
    : undefined
}
