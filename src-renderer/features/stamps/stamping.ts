import { columnOf, rowOf, type Grid } from '@shared/base/grid'
import { clamp, range } from '@shared/base/lists'
import { coloursOf, keptOf, withDesign, withKeptAmong, type Designed } from '@shared/board/design'
import { shaded } from '@shared/draw/shades'
import { rulesOf, type Puzzle } from '@shared/kinds'
import { cellsUnder, type Bitmap } from '@shared/stamps/bitmap'
import type { RegionLayer } from '@renderer/families/editor'

/** The cells of a stamp that is centred on a cell, as nearly as keeps it on the board. */
export function cellsStamped(grid: Grid, stamp: Bitmap, cell: number): number[] {
  const start = (middle: number, length: number, room: number) =>
    clamp(middle - Math.floor(length / 2), Math.min(0, room - length), Math.max(0, room - length))
  const top = start(rowOf(grid, cell), stamp.height, grid.height)
  return cellsUnder(grid, stamp, top, start(columnOf(grid, cell), stamp.width, grid.width))
}

/** Makes the cells a region of their own: the one in hand, if it is nowhere else on the board. */
export function stamped<P extends Designed>(
  puzzle: P,
  layer: RegionLayer<P>,
  cells: number[],
  held: number,
  isKept: boolean,
): P {
  const rest = layer.read(puzzle).map((region, cell) => (cells.includes(cell) ? null : region))
  const region = [held, ...range(rest.length)].find((each) => !rest.includes(each)) ?? held
  const regions = rest.map((old, cell) => (cells.includes(cell) ? region : old))
  const result = withKeptAmong(layer.write(puzzle, regions), rest)
  return isKept ? withDesign(result, 'kept', [...keptOf(result), region]) : result
}

/** Gives a stamp its natural colour, or a shade of it, unless the setter has chosen one for its region. */
export function inColour(puzzle: Puzzle, region: number, colour?: string): Puzzle {
  const { paint, pictureSide } = rulesOf(puzzle)
  const board = colour && pictureSide && !coloursOf(puzzle)[region] && paint?.(puzzle)
  return board ? withDesign(puzzle, 'colours', shaded(board, new Map([[region, colour]]))) : puzzle
}
