import { cellAt, columnOf, rowOf, SIDES, STEPS, type Side } from '@shared/base/grid'
import type { Cells } from '@shared/board/values'
import { leftOf, topOf, type Scene } from './scene'

interface Tracing {
  /** The cells whose sides are traced, if not all. */
  only?: Cells
  /** How far from its middle a side starts at its top or left, to leave a gap. */
  start?(cell: number, side: Side): number | undefined
}

/** Adds to the path a line just inside the cells. `inset` is a share of a cell. */
export function traceInside(
  scene: Scene,
  cells: Cells,
  inset: number,
  tracing: Tracing = {},
): void {
  const { pen, grid, cellSize } = scene
  const inside = new Set(cells)
  const reach = 0.5 - inset
  for (const cell of tracing.only ?? cells) {
    const holds = (down: number, across: number) =>
      inside.has(cellAt(grid, rowOf(grid, cell) + down, columnOf(grid, cell) + across) ?? -1)
    for (const side of SIDES) {
      const [down, across] = STEPS[side]
      if (holds(down, across)) continue
      const [from, to] = [-1, 1].map((way) => {
        const [alongDown, alongAcross] = [way * Math.abs(across), way * Math.abs(down)]
        const turnsOutward = holds(down + alongDown, across + alongAcross)
        const whole = holds(alongDown, alongAcross) ? 0.5 + (turnsOutward ? inset : 0) : reach
        const length = (way < 0 ? tracing.start?.(cell, side) : undefined) ?? whole
        const x = 0.5 + across * reach + alongAcross * length
        const y = 0.5 + down * reach + alongDown * length
        return [leftOf(scene, cell) + x * cellSize, topOf(scene, cell) + y * cellSize] as const
      })
      pen.moveTo(...from)
      pen.lineTo(...to)
    }
  }
}
