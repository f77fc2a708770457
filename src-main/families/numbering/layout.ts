import { cellsOf, offsetTable, type Grid } from '@shared/base/grid'
import { memoize, memoizeWeakly, range } from '@shared/base/lists'
import { regionCells } from '@shared/board/regions'
import type { Cells } from '@shared/board/values'
import { allDigits } from '@shared/families/digits/board'
import { LARGEST_REGION, type NumberBoard, type Spacing } from '@shared/families/numbering/board'

/** The mask of an unpainted cell. */
export const NOTHING = 1

const reachTables = memoizeWeakly((areTooClose: Spacing) =>
  memoize((digit: number) => {
    const steps = range(2 * LARGEST_REGION + 1, -LARGEST_REGION)
    const offsets = steps.flatMap((rows) =>
      steps
        .filter(
          (columns) => (rows || columns) && areTooClose(Math.abs(rows), Math.abs(columns), digit),
        )
        .map((columns) => [rows, columns] as const),
    )
    return tableFor(JSON.stringify(offsets))
  }),
)

/** Digits with the same reach share a table. */
const tableFor = memoize((offsets: string) => offsetTable(JSON.parse(offsets)))

/** For each digit up to `largest`, and each cell, the cells that are too close to share it. */
export const reachOf = (grid: Grid, areTooClose: Spacing, largest: number): (readonly Cells[])[] =>
  range(largest + 1).map((digit) => (digit === 0 ? [] : reachTables(areTooClose)(digit)(grid)))

/** A board in the form that the search and the logic read. */
export class Layout {
  readonly regions: number[][]
  /** For each cell, an index into `regions`, or -1. */
  readonly regionAt: Int16Array
  readonly reach: (readonly Cells[])[]
  /** What each cell may hold, by its region's size and its given alone. */
  readonly start: Int32Array
  readonly largest: number
  private readonly rows: Uint8Array
  private readonly columns: Uint8Array

  constructor(
    readonly board: NumberBoard,
    private readonly areTooClose: Spacing,
  ) {
    const { width, givens } = board
    this.regions = [...regionCells(board.regions).values()]
    this.regionAt = new Int16Array(givens.length).fill(-1)
    this.start = new Int32Array(givens.length).fill(NOTHING)
    this.rows = new Uint8Array(givens.length)
    this.columns = new Uint8Array(givens.length)
    for (const cell of cellsOf(board)) {
      this.rows[cell] = cell / width
      this.columns[cell] = cell % width
    }
    this.regions.forEach((cells, region) => {
      for (const cell of cells) {
        this.regionAt[cell] = region
        this.start[cell] = allDigits(cells.length) & (givens[cell] ? 1 << givens[cell] : ~0)
      }
    })
    this.largest = Math.max(1, ...this.regions.map(({ length }) => length))
    this.reach = reachOf(board, areTooClose, this.largest)
  }

  areClose(a: number, b: number, digit: number): boolean {
    const { rows, columns } = this
    return this.areTooClose(Math.abs(rows[a] - rows[b]), Math.abs(columns[a] - columns[b]), digit)
  }

  /** Calls `visit` with each cell of another region that has the digit, and is too close to all of `places`. */
  forEachCloseTo(
    places: Cells,
    count: number,
    digit: number,
    masks: Int32Array,
    visit: (cell: number) => void,
  ): void {
    const near = this.reach[digit][places[0]]
    const own = this.regionAt[places[0]]
    for (let i = 0; i < near.length; i++) {
      const cell = near[i]
      if (((masks[cell] >> digit) & 1) === 0 || this.regionAt[cell] === own) continue
      let close = 1
      while (close < count && this.areClose(cell, places[close], digit)) close++
      if (close === count) visit(cell)
    }
  }
}
