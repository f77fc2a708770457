import { countBits, lowestBit } from '@shared/base/bits'
import { memoize, range } from '@shared/base/lists'
import { MAX_QUEENS_SIZE, type Queens } from '@shared/kinds/queens/schema'
import { COLUMN, familyOf, UnitTable, REGION, ROW, unitAt, UNPAINTED } from './layout'

const UNITS = unitAt(REGION + 1, 0)
const COUNT = 3 * UNITS
const NEED = COUNT + UNITS
const CLEARED = NEED + UNITS
const QUEENS = CLEARED + UNITS
const STATE_LENGTH = QUEENS + MAX_QUEENS_SIZE

/** The state before any region is entered. Typed arrays this long are slow to make and to free. */
const blankState = memoize((size: number) => {
  const state = range(STATE_LENGTH).fill(0)
  for (let line = 0; line < size; line++) {
    state[3 * line + COLUMN] = state[3 * unitAt(COLUMN, line) + ROW] = (1 << size) - 1
    state[COUNT + line] = state[COUNT + unitAt(COLUMN, line)] = size
  }
  return state
})

/** Which cells may still hold a queen. A cell is "possible" if it is open or has its queen. */
export class Position {
  isBroken = false

  private constructor(
    readonly layout: UnitTable,
    private readonly state: number[],
  ) {}

  static of(puzzle: Queens): Position {
    const layout = new UnitTable(puzzle)
    const { size, stars, rowOf, columnOf, regionOf } = layout
    const state = blankState(size).slice()
    for (let unit = 0; unit < UNITS; unit++) state[NEED + unit] = stars
    state[NEED + unitAt(REGION, UNPAINTED)] = size * size
    for (let cell = 0; cell < regionOf.length; cell++) {
      const row = rowOf[cell]
      const column = columnOf[cell]
      const region = unitAt(REGION, regionOf[cell])
      state[3 * row + REGION] |= 1 << regionOf[cell]
      state[3 * unitAt(COLUMN, column) + REGION] |= 1 << regionOf[cell]
      state[3 * region + ROW] |= 1 << row
      state[3 * region + COLUMN] |= 1 << column
      state[COUNT + region]++
    }
    const position = new Position(layout, state)
    position.isBroken = layout.labels.length > size || position.starved() !== undefined
    position.apply({ empty: puzzle.blocked, queens: puzzle.givens })
    return position
  }

  copy(): Position {
    return new Position(this.layout, this.state.slice())
  }

  /** The units of another family in which this one has possible cells, as a mask. */
  span(unit: number, family: number): number {
    return this.state[3 * unit + family]
  }

  /** How many possible cells the unit has. */
  count(unit: number): number {
    return this.state[COUNT + unit]
  }

  /** How many more queens the unit takes. */
  need(unit: number): number {
    return this.state[NEED + unit]
  }

  /** Whether the unit has the cells that it had at the last `markCleared`. */
  isCleared(unit: number): boolean {
    return this.state[CLEARED + unit] === this.count(unit)
  }

  /** Records that the unit crowds nothing out. */
  markCleared(unit: number): void {
    this.state[CLEARED + unit] = this.count(unit)
  }

  /** A row's undecided cells, as a mask. */
  openIn(row: number): number {
    return this.span(row, COLUMN) & ~this.state[QUEENS + row]
  }

  isPossible(cell: number): boolean {
    return ((this.span(this.layout.rowOf[cell], COLUMN) >> this.layout.columnOf[cell]) & 1) === 1
  }

  hasQueen(cell: number): boolean {
    return ((this.state[QUEENS + this.layout.rowOf[cell]] >> this.layout.columnOf[cell]) & 1) === 1
  }

  isSolved(): boolean {
    for (let row = 0; row < this.layout.size; row++) if (this.need(row) > 0) return false
    return !this.isBroken
  }

  /** A unit that has too few cells left. */
  starved(): number | undefined {
    return this.layout.units.find((unit) => this.count(unit) < this.layout.stars)
  }

  openCells(unit: number): number[] {
    const { layout } = this
    const cells: number[] = []
    let rows = familyOf(unit) === ROW ? 1 << unit : this.span(unit, ROW)
    for (; rows; rows &= rows - 1) {
      const row = lowestBit(rows)
      for (let left = this.openIn(row) & layout.inRow(unit, row); left; left &= left - 1) {
        cells.push(row * layout.size + lowestBit(left))
      }
    }
    return cells
  }

  allOpenCells(): number[] {
    return range(this.layout.size).flatMap((row) => this.openCells(row))
  }

  queens(): number[] {
    return range(this.layout.size ** 2).filter((cell) => this.hasQueen(cell))
  }

  /** The queens that share a unit with an open one of these cells, which takes several stars. */
  queensCrossing(cells: readonly number[]): number[] {
    const { layout } = this
    if (layout.stars === 1) return []
    const unitsAt = (cell: number) =>
      [ROW, COLUMN, REGION].map((family) => unitAt(family, layout.indexIn(family, cell)))
    const open = cells.filter((cell) => this.isPossible(cell) && !this.hasQueen(cell))
    const crossing = new Set(open.flatMap(unitsAt))
    return this.queens().filter((queen) => unitsAt(queen).some((unit) => crossing.has(unit)))
  }

  /** How many cells are still undecided. */
  openCount(): number {
    let open = 0
    for (let row = 0; row < this.layout.size; row++) open += countBits(this.openIn(row))
    return open
  }

  apply({ queens, empty }: { queens?: readonly number[]; empty?: readonly number[] }): void {
    if (empty) for (const cell of empty) this.remove(cell)
    if (queens) for (const cell of queens) this.place(cell)
  }

  place(cell: number): void {
    if (this.hasQueen(cell)) return
    if (!this.isPossible(cell)) {
      this.isBroken = true
      return
    }
    const { layout, state } = this
    state[QUEENS + layout.rowOf[cell]] |= 1 << layout.columnOf[cell]
    for (const other of layout.touching[cell]) this.remove(other)
    for (let family = ROW; family <= REGION; family++) {
      const unit = unitAt(family, layout.indexIn(family, cell))
      if (--state[NEED + unit] === 0) for (const other of this.openCells(unit)) this.remove(other)
    }
  }

  remove(cell: number): void {
    if (!this.isPossible(cell)) return
    if (this.hasQueen(cell)) {
      this.isBroken = true
      return
    }
    const { layout, state } = this
    const row = layout.rowOf[cell]
    const column = layout.columnOf[cell]
    const region = layout.regionOf[cell]
    const columnUnit = unitAt(COLUMN, column)
    const regionUnit = unitAt(REGION, region)
    if (!((state[3 * row + COLUMN] &= ~(1 << column)) & layout.shape(region, ROW, row))) {
      state[3 * row + REGION] &= ~(1 << region)
      state[3 * regionUnit + ROW] &= ~(1 << row)
    }
    if (!((state[3 * columnUnit + ROW] &= ~(1 << row)) & layout.shape(region, COLUMN, column))) {
      state[3 * columnUnit + REGION] &= ~(1 << region)
      state[3 * regionUnit + COLUMN] &= ~(1 << column)
    }
    const inLines = Math.min(--state[COUNT + row], --state[COUNT + columnUnit])
    const isRegionShort = --state[COUNT + regionUnit] < layout.stars && region !== UNPAINTED
    if (inLines < layout.stars || isRegionShort) this.isBroken = true
  }
}
