import { cellsOf, columnOf, piecesOf, rowOf, square } from '@shared/base/grid'
import { groupBy } from '@shared/base/lists'
import type { Style } from './figure'
import { cutLanes, type Lane } from './lanes'

/** Nested frames round a core near the middle. Every other one is whole, and the rest are cut into arcs. */
export const rings: Style = (size, random, budget) => {
  const grid = square(size)
  const middle = () => (size - 1) / 2 + random.pick([-1, -0.5, 0, 0, 0, 0.5, 1])
  const [row, column] = [middle(), middle()]
  const offset = (cell: number): [number, number] => [
    rowOf(grid, cell) - row,
    columnOf(grid, cell) - column,
  ]
  const depth = (cell: number) => Math.floor(Math.max(...offset(cell).map(Math.abs)))
  const angle = (cell: number) => Math.atan2(...offset(cell))
  const closed = Math.floor(Math.min(row, column, size - 1 - row, size - 1 - column))
  const parity = random.below(2)
  const frames = groupBy(cellsOf(grid), depth)
  const lanes = [...frames].flatMap(([ring, cells]) =>
    piecesOf(grid, cells).map((piece): Lane => ({
      cells: piece.toSorted((a, b) => angle(a) - angle(b)),
      isLoop: true,
      isWhole: ring === 0 || (ring < closed && ring % 2 === parity),
    })),
  )
  return cutLanes(size, lanes, random, budget)
}
