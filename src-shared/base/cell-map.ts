import { cellAt, cellsOf, columnOf, rowOf, SIDES, type Grid, type Side } from './grid'
import { filled } from './lists'

/** Where each cell and side goes when a board is turned, mirrored or resized. */
export interface CellMap {
  from: Grid
  to: Grid
  /** Null for a cell that falls off the board. */
  cell(cell: number): number | null
  side(side: Side): Side
}

/** A left-to-right mirror, if any, and then clockwise quarter turns. */
export interface Symmetry {
  mirrored: boolean
  turns: number
}

export const SYMMETRIES: Symmetry[] = [false, true].flatMap((mirrored) =>
  [0, 1, 2, 3].map((turns) => ({ mirrored, turns })),
)

export function symmetryMap(from: Grid, { mirrored, turns }: Symmetry): CellMap {
  const to = turns % 2 ? { width: from.height, height: from.width } : from
  return {
    from,
    to,
    cell(cell) {
      const row = rowOf(from, cell)
      const column = mirrored ? from.width - 1 - columnOf(from, cell) : columnOf(from, cell)
      if (turns === 0) return cellAt(to, row, column)
      if (turns === 1) return cellAt(to, column, to.width - 1 - row)
      if (turns === 2) return cellAt(to, to.height - 1 - row, to.width - 1 - column)
      return cellAt(to, to.height - 1 - column, row)
    },
    side(side) {
      const index = SIDES.indexOf(side)
      return SIDES[((mirrored ? 4 - index : index) + turns) % 4]
    },
  }
}

/** Where one grid's top left corner lies on another. */
export interface Offset {
  top: number
  left: number
}

export const NO_OFFSET: Offset = { top: 0, left: 0 }

export function resizeMap(from: Grid, to: Grid, { top, left } = NO_OFFSET): CellMap {
  return {
    from,
    to,
    cell: (cell) => cellAt(to, rowOf(from, cell) + top, columnOf(from, cell) + left),
    side: (side) => side,
  }
}

/** True for a turn or a mirroring, and false for a change of size. */
export const keepsEveryCell = ({ from, to, cell }: CellMap): boolean =>
  from.width * from.height === to.width * to.height &&
  cellsOf(from).every((each) => cell(each) !== null)

export const moveCells = (map: CellMap, cells: readonly number[]): number[] =>
  cells.flatMap((cell) => map.cell(cell) ?? []).sort((a, b) => a - b)

export function moveValues<T>(map: CellMap, values: ArrayLike<T>, blank: T): T[] {
  const moved = filled(map.to.width * map.to.height, blank)
  for (let cell = 0; cell < values.length; cell++) {
    const target = map.cell(cell)
    if (target !== null) moved[target] = values[cell]
  }
  return moved
}
