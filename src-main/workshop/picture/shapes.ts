import {
  cellAt,
  cellsOf,
  columnOf,
  flood,
  neighbourTable,
  piecesOf,
  rowOf,
  type Grid,
} from '@shared/base/grid'
import { cheapest, groupBy } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import type { Colouring } from '@shared/stamps/motif'

/** Cells of one colour, in one piece. With no colour, it is a gap that will need its own region. */
export interface Shape {
  cells: number[]
  colour: string | null
}

/** A larger gap can be shared among regions. */
const LARGEST_GAP = 8

export const largestFirst = (shapes: Shape[]): Shape[] =>
  shapes.toSorted((a, b) => b.cells.length - a.cells.length)

export const shapesIn = (grid: Grid, colouring: Colouring): Shape[] =>
  largestFirst(
    [...groupBy(cellsOf(grid), (cell) => colouring[cell])]
      .flatMap(([colour, cells]) => piecesOf(grid, cells).map((cells) => ({ cells, colour })))
      .filter(({ cells, colour }) => colour || cells.length <= LARGEST_GAP),
  )

/** Joins the pieces of a colour that meet at a corner, as those of an outline do, by a cell each. */
export function bridged(grid: Grid, original: Colouring): Colouring {
  const colouring = [...original]
  const pieceAt = (cell: number) =>
    flood(grid, cell, (other) => colouring[other] === colouring[cell])
  const canSpare = (cell: number) =>
    piecesOf(grid, pieceAt(cell).slice(1)).length === 1 && pieceAt(cell).length > 4
  for (const cell of cellsOf(grid)) {
    for (const step of [-1, 1]) {
      const across = cellAt(grid, rowOf(grid, cell) + 1, columnOf(grid, cell) + step)
      const colour = colouring[cell]
      if (!colour || across === null || colouring[across] !== colour) continue
      const between = [cell + step, cell + grid.width]
      if (between.some((other) => colouring[other] === colour)) continue
      if (pieceAt(cell).includes(across)) continue
      const bridge = between.find((other) => !colouring[other]) ?? between.find(canSpare)
      if (bridge !== undefined) colouring[bridge] = colour
    }
  }
  return colouring
}

/** Gives a shape to the neighbour with which it shares most wall. With none, it is rubbed out. */
export function merged(grid: Grid, shapes: Shape[], lost: Shape): Shape[] {
  const others = shapes.filter((shape) => shape !== lost)
  const beside = lost.cells.flatMap((cell) => neighbourTable(grid)[cell])
  const wallWith = ({ cells, colour }: Shape) =>
    colour ? beside.filter((cell) => cells.includes(cell)).length : 0
  const heir = cheapest(others, (shape) => -wallWith(shape))
  if (!heir || wallWith(heir) === 0) return others
  const joined = { ...heir, cells: [...heir.cells, ...lost.cells] }
  return largestFirst(others.map((shape) => (shape === heir ? joined : shape)))
}

/** Gives a shape one cell of a larger one beside it. Null if none can spare a cell. */
export function grown(grid: Grid, shapes: Shape[], small: Shape, random: Random): Shape[] | null {
  for (const cell of random.shuffled(small.cells.flatMap((own) => neighbourTable(grid)[own]))) {
    const donor = shapes.find(({ cells }) => cells.includes(cell))
    if (!donor?.colour || donor.cells.length < 4 * small.cells.length) continue
    const left = donor.cells.filter((other) => other !== cell)
    if (piecesOf(grid, left).length > 1) continue
    const others = shapes.filter((shape) => shape !== donor && shape !== small)
    const changed = [
      { ...donor, cells: left },
      { ...small, cells: [...small.cells, cell] },
    ]
    return largestFirst([...others, ...changed])
  }
  return null
}

/** Cuts a shape in two along a row or a column. Null if no cut leaves two fair pieces. */
export function cut(grid: Grid, shapes: Shape[], whole: Shape, random: Random): Shape[] | null {
  const { cells, colour } = whole
  const cuts = [rowOf, columnOf].flatMap((lineOf) =>
    [...groupBy(cells, (cell) => lineOf(grid, cell)).keys()]
      .map((line) => [...groupBy(cells, (cell) => lineOf(grid, cell) < line).values()])
      .flatMap((sides) => sides.flatMap((side) => piecesOf(grid, side)))
      .map((part) => [part, cells.filter((cell) => !part.includes(cell))])
      .filter((parts) => parts.every(({ length }) => length >= Math.max(3, cells.length / 4)))
      .filter(([, rest]) => piecesOf(grid, rest).length === 1),
  )
  if (cuts.length === 0) return null
  const parts = random.pick(cuts).map((cells) => ({ cells, colour }))
  return largestFirst([...shapes.filter((shape) => shape !== whole), ...parts])
}
