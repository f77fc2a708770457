import {
  blockAt,
  cellAt,
  cellsOf,
  columnOf,
  neighbourTable,
  rowOf,
  type Grid,
} from '@shared/base/grid'
import { distinct, range } from '@shared/base/lists'
import type { Regions } from '@shared/board/regions'
import type { Cells } from '@shared/board/values'
import { perGrid } from '@main/families/shading/rules'

type Offset = [rows: number, columns: number]

const OUTLINES: Record<string, Offset[]> = {
  L: [
    [0, 0],
    [1, 0],
    [2, 0],
    [2, 1],
  ],
  I: [
    [0, 0],
    [1, 0],
    [2, 0],
    [3, 0],
  ],
  T: [
    [0, 0],
    [0, 1],
    [0, 2],
    [1, 1],
  ],
  S: [
    [0, 0],
    [0, 1],
    [1, 1],
    [1, 2],
  ],
}

export const LETTERS = Object.keys(OUTLINES)

/** Every way to turn or flip each outline, measured from its first cell in row order. */
export const SHAPES = LETTERS.flatMap((letter) => {
  const turns = range(8).map((turn) => {
    const offsets = OUTLINES[letter]
      .map(([a, b]): Offset => (turn & 4 ? [b, a] : [a, b]))
      .map(([a, b]): Offset => [turn & 1 ? -a : a, turn & 2 ? -b : b])
      .sort(([a, b], [c, d]) => a - c || b - d)
    return JSON.stringify(offsets.map(([a, b]) => [a - offsets[0][0], b - offsets[0][1]]))
  })
  return distinct(turns).map((offsets) => ({ letter, offsets: JSON.parse(offsets) as Offset[] }))
})

export class Tetromino {
  private around?: { rim: Cells; squares: Cells[] }

  constructor(
    private readonly grid: Grid,
    readonly letter: string,
    readonly cells: Cells,
  ) {}

  /** The cells beside it, and what each 2×2 block that it reaches into has besides. */
  get surroundings(): { rim: Cells; squares: Cells[] } {
    if (this.around) return this.around
    const { grid, cells } = this
    const others = (some: Cells) => some.filter((cell) => !cells.includes(cell))
    const corners = cells.flatMap((cell) =>
      [0, 1, grid.width, grid.width + 1].map((back) => cell - back),
    )
    const blocks = distinct(corners).map((corner) => (corner >= 0 && blockAt(grid, corner)) || [])
    return (this.around = {
      rim: others(distinct(cells.flatMap((cell) => neighbourTable(grid)[cell]))),
      squares: blocks.filter(({ length }) => length > 0).map(others),
    })
  }
}

/** Every place for one on a board. */
export const tetrominoesOn = perGrid((grid) => {
  const all: Tetromino[] = []
  for (const first of cellsOf(grid)) {
    const [row, column] = [rowOf(grid, first), columnOf(grid, first)]
    for (const { letter, offsets } of SHAPES) {
      const cells: number[] = []
      for (const offset of offsets)
        cells.push(cellAt(grid, row + offset[0], column + offset[1]) ?? -1)
      if (!cells.includes(-1)) all.push(new Tetromino(grid, letter, cells))
    }
  }
  return all
})

/** For each region, those that lie in it. */
export function tetrominoesByRegion(board: Grid & { regions: Regions }): Map<number, Tetromino[]> {
  const { regions } = board
  const lists = new Map<number, Tetromino[]>()
  for (const region of regions) if (region !== null && !lists.has(region)) lists.set(region, [])
  for (const each of tetrominoesOn(board)) {
    const { cells } = each
    const region = regions[cells[0]]
    if (
      region !== null &&
      regions[cells[1]] === region &&
      regions[cells[2]] === region &&
      regions[cells[3]] === region
    )
      lists.get(region)?.push(each)
  }
  return lists
}
