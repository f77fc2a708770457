import { filled, memoize, range } from './lists'

/** Cells are numbered from 0 in row order. */
export interface Grid {
  width: number
  height: number
}

/** Clockwise, so that a quarter turn adds one to the index. */
export const SIDES = ['N', 'E', 'S', 'W'] as const
export type Side = (typeof SIDES)[number]

export const square = (size: number): Grid => ({ width: size, height: size })
export const rowOf = (grid: Grid, cell: number): number => Math.floor(cell / grid.width)
export const columnOf = (grid: Grid, cell: number): number => cell % grid.width
export const cellsOf = (grid: Grid): number[] => range(grid.width * grid.height)

export function cellAt(grid: Grid, row: number, column: number): number | null {
  const inside = row >= 0 && row < grid.height && column >= 0 && column < grid.width
  return inside ? row * grid.width + column : null
}

/** For screen readers, and for legends that programs read. */
export const longCellName = (grid: Grid, cell: number): string =>
  `row ${rowOf(grid, cell) + 1}, column ${columnOf(grid, cell) + 1}`

/** Such as r3c5, as every sentence writes it. */
export const cellName = (grid: Grid, cell: number): string =>
  `r${rowOf(grid, cell) + 1}c${columnOf(grid, cell) + 1}`

export const STEPS: Record<Side, readonly [rows: number, columns: number]> = {
  N: [-1, 0],
  E: [0, 1],
  S: [1, 0],
  W: [0, -1],
}

export function cellBeyond(grid: Grid, cell: number, side: Side): number | null {
  const [rows, columns] = STEPS[side]
  return cellAt(grid, rowOf(grid, cell) + rows, columnOf(grid, cell) + columns)
}

type CellTable = readonly (readonly number[])[]

/** For each cell, the cells that lie these many rows and columns away. */
export function offsetTable(
  offsets: readonly (readonly [number, number])[],
): (grid: Grid) => CellTable {
  const byWidth = memoize((width: number) =>
    memoize((height: number) => {
      const grid = { width, height }
      return cellsOf(grid).map((cell) =>
        offsets.flatMap(
          ([rows, columns]) =>
            cellAt(grid, rowOf(grid, cell) + rows, columnOf(grid, cell) + columns) ?? [],
        ),
      )
    }),
  )
  return (grid) => byWidth(grid.width)(grid.height)
}

/** For each cell, the cells that share a side with it. */
export const neighbourTable = offsetTable(Object.values(STEPS))

/** For each cell, the cells that share a side or a corner with it. */
export const touchTable = offsetTable([...Object.values(STEPS), [-1, -1], [-1, 1], [1, -1], [1, 1]])

/** The cells reached from `start` by sideways steps onto cells that `belongs` accepts. */
export function flood(grid: Grid, start: number, belongs: (cell: number) => boolean): number[] {
  const neighbours = neighbourTable(grid)
  const reached = new Set([start])
  for (const cell of reached) {
    for (const next of neighbours[cell]) if (belongs(next)) reached.add(next)
  }
  return [...reached]
}

export function piecesOf(
  grid: Grid,
  cells: readonly number[],
  neighbours = neighbourTable(grid),
): number[][] {
  const isLeft = filled(neighbours.length, false)
  for (const cell of cells) isLeft[cell] = true
  const pieces: number[][] = []
  for (const start of cells) {
    if (!isLeft[start]) continue
    isLeft[start] = false
    const piece = [start]
    for (let i = 0; i < piece.length; i++) {
      for (const next of neighbours[piece[i]]) {
        if (isLeft[next]) piece.push(next)
        isLeft[next] = false
      }
    }
    pieces.push(piece)
  }
  return pieces
}

/** The straightest walk of sideways steps from one cell to another, without the first. */
export function cellsBetween(grid: Grid, from: number, to: number): number[] {
  const rows = rowOf(grid, to) - rowOf(grid, from)
  const columns = columnOf(grid, to) - columnOf(grid, from)
  const walk: number[] = []
  for (let cell = from, down = 0, across = 0; cell !== to; walk.push(cell)) {
    if ((2 * across + 1) * Math.abs(rows) < (2 * down + 1) * Math.abs(columns)) {
      across++
      cell += Math.sign(columns)
    } else {
      down++
      cell += Math.sign(rows) * grid.width
    }
  }
  return walk
}

/** The four cells round the bottom right corner of one, if it has such a corner. */
export const blockAt = ({ width, height }: Grid, cell: number): number[] | undefined =>
  cell % width < width - 1 && cell < width * (height - 1)
    ? [cell, cell + 1, cell + width, cell + width + 1]
    : undefined
