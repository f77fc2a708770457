import { maskOf } from '@shared/base/bits'
import { cellBeyond, SIDES, type Grid } from '@shared/base/grid'
import { BEND, STRAIGHT, type End } from '@shared/kinds/pipes/schema'

/**
 * A gate is a side of a cell, `4 * cell + side`, through which a walk comes in. Sides are numbered
 * like SIDES, so `side ^ 2` is the opposite one.
 */
export const gateOf = (cell: number, side: number): number => 4 * cell + side

export const endGate = ({ cell, side }: End): number => gateOf(cell, SIDES.indexOf(side))

export const OFF_BOARD = -1

/** For each side of each cell, the gate that leaving by it leads to. */
export function gatesBeyond(grid: Grid): Int32Array {
  return new Int32Array(4 * grid.width * grid.height).map((_, gate) => {
    const next = cellBeyond(grid, gate >> 2, SIDES[gate & 3])
    return next === null ? OFF_BOARD : gateOf(next, (gate & 3) ^ 2)
  })
}

const EXITS: Record<string, number[][] | undefined> = {
  [STRAIGHT]: [[2], [3], [0], [1]],
  [BEND]: [
    [1, 3],
    [0, 2],
    [1, 3],
    [0, 2],
  ],
}

/** The sides by which a tile can be left, when entered at this gate. */
export const exitsOf = (tile: string, gate: number): readonly number[] =>
  EXITS[tile]?.[gate & 3] ?? []

/** For each gate, the mask of sides by which its tile can be left. */
export const exitTable = (tiles: ArrayLike<string>): Uint8Array =>
  new Uint8Array(4 * tiles.length).map((_, gate) => maskOf(exitsOf(tiles[gate >> 2], gate)))

/** A way through a tile: in at a gate and out by a side. */
export interface Way {
  gate: number
  exit: number
}
