import { cellAt, cellsOf, columnOf, rowOf, type Grid } from '@shared/base/grid'
import { memoize, range, recentResults } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'

export type Offset = readonly [down: number, across: number]

/** Each offset, turned all four ways. */
export const allWays = (offsets: readonly Offset[]): Offset[] =>
  offsets.flatMap(([a, b]): Offset[] => [
    [a, b],
    [b, -a],
    [-a, -b],
    [-b, a],
  ])

const SIDEWAYS = allWays([[0, 1]])

/** A board's size and holes. No list here has a hole in it. */
export class Outline implements Grid {
  readonly cells: Cells
  readonly rows: Cells[]
  readonly columns: Cells[]
  /** For each cell, those that share a side with it. */
  readonly beside: Cells[]
  private readonly holes: ReadonlySet<number>

  constructor(
    readonly width: number,
    readonly height: number,
    holes: Cells,
  ) {
    this.holes = new Set(holes)
    this.cells = this.without(cellsOf(this))
    this.rows = range(height).map((row) => this.without(range(width, row * width)))
    this.columns = range(width).map((column) =>
      this.without(range(height).map((row) => row * width + column)),
    )
    this.beside = cellsOf(this).map((cell) => this.around(cell, SIDEWAYS))
  }

  has(cell: number | null): cell is number {
    return cell !== null && !this.holes.has(cell)
  }

  around(cell: number, offsets: readonly Offset[]): number[] {
    const [row, column] = [rowOf(this, cell), columnOf(this, cell)]
    return this.without(offsets.map(([down, across]) => cellAt(this, row + down, column + across)))
  }

  /** Each 2×2 block by its top left corner, with as many of its cells as there are. */
  readonly blocks = memoize<void, { corner: number; cells: Cells }[]>(() =>
    cellsOf(this)
      .filter(
        (cell) => columnOf(this, cell) < this.width - 1 && rowOf(this, cell) < this.height - 1,
      )
      .map((corner) => ({
        corner,
        cells: this.without([0, 1, this.width, this.width + 1].map((step) => corner + step)),
      })),
  )

  /** The rows and columns, cut at each hole. */
  readonly runs = memoize<void, Cells[]>(() => {
    const runs: number[][] = []
    for (const line of [...this.rows, ...this.columns])
      line.forEach((cell, i) => {
        if (this.beside[cell].includes(line[i - 1])) runs[runs.length - 1].push(cell)
        else runs.push([cell])
      })
    return runs
  })

  private without(cells: (number | null)[]): number[] {
    return cells.filter((cell) => this.has(cell))
  }
}

const recentOutlines = recentResults<Outline>(32)

/** Boards of one outline share it, and so all that has been worked out from it. */
export const outlineOf = ({ width, height, holes = [] }: Grid & { holes?: Cells }): Outline =>
  recentOutlines(`${width} ${height} ${holes}`, () => new Outline(width, height, holes))
