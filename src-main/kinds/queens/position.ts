import { lowestBit } from '@shared/bits'
import { cellName, square, touchTable } from '@shared/grid'
import { MAX_QUEENS_SIZE, pieceName, starsOf, type Queens } from '@shared/kinds/queens/schema'
import { memoize, range } from '@shared/lists'
import { regionName } from '@shared/regions'
import { listed } from '@shared/words'

export const ROW = 0
export const COLUMN = 1
export const REGION = 2

/** Where the unpainted cells go among the regions. It is no unit: it may hold any number. */
export const UNPAINTED = MAX_QUEENS_SIZE

/** A unit is a number made of its family (row, column or region) and its index there. */
export const unitAt = (family: number, index: number): number => (family << 5) | index
export const familyOf = (unit: number): number => unit >> 5
export const indexOf = (unit: number): number => unit & 31

/** A mask of cells in a line, with the cells beside them. */
export const widened = (mask: number): number => mask | (mask << 1) | (mask >> 1)

const UNITS = unitAt(REGION + 1, 0)
const COUNT = 3 * UNITS
const NEED = COUNT + UNITS
const QUEENS = NEED + UNITS
const STATE_LENGTH = QUEENS + MAX_QUEENS_SIZE

const coordinates = memoize((size: number) => ({
  rowOf: Uint8Array.from(range(size * size), (cell) => Math.floor(cell / size)),
  columnOf: Uint8Array.from(range(size * size), (cell) => cell % size),
}))

/** What reasoning never changes: the units, their shapes and their names. */
export class Layout {
  readonly size: number
  readonly stars: number
  readonly piece: string
  readonly rowOf: Uint8Array
  readonly columnOf: Uint8Array
  readonly touching: readonly (readonly number[])[]
  readonly regionOf: number[] = []
  readonly labels: number[] = []
  /** Regions first, which is where people look first. */
  readonly units: number[]
  private readonly shapes: Int32Array

  constructor(private readonly puzzle: Queens) {
    const { size, regions } = puzzle
    const { labels } = this
    const { rowOf, columnOf } = coordinates(size)
    this.size = size
    this.stars = starsOf(puzzle)
    this.piece = pieceName(puzzle)
    this.rowOf = rowOf
    this.columnOf = columnOf
    this.touching = touchTable(square(size))
    this.shapes = new Int32Array(64 * size)
    for (let cell = 0, region = UNPAINTED; cell < regions.length; cell++) {
      const label = regions[cell]
      if (label === null) region = UNPAINTED
      else if (label !== regions[cell - 1]) {
        const known = labels.indexOf(label)
        region = Math.min(known < 0 ? labels.push(label) - 1 : known, UNPAINTED)
      }
      this.regionOf.push(region)
      this.shapes[rowOf[cell] * 64 + region] |= 1 << columnOf[cell]
      this.shapes[columnOf[cell] * 64 + 32 + region] |= 1 << rowOf[cell]
    }
    this.units = range(Math.min(labels.length, size), unitAt(REGION, 0)).concat(
      range(size, unitAt(ROW, 0)),
      range(size, unitAt(COLUMN, 0)),
    )
  }

  /** A region's cells in one row or column, as a mask. */
  shape(region: number, family: number, line: number): number {
    return this.shapes[line * 64 + family * 32 + region]
  }

  /** A unit's cells in one row, as a mask. */
  inRow(unit: number, row: number): number {
    const index = indexOf(unit)
    if (familyOf(unit) === ROW) return index === row ? -1 : 0
    return familyOf(unit) === COLUMN ? 1 << index : this.shape(index, ROW, row)
  }

  indexIn(family: number, cell: number): number {
    if (family === REGION) return this.regionOf[cell]
    return family === ROW ? this.rowOf[cell] : this.columnOf[cell]
  }

  /** Names units of one family: "rows 2 and 3", "the blue region". */
  name(...units: number[]): string {
    const family = familyOf(units[0])
    const ending = units.length > 1 ? 's' : ''
    if (family !== REGION) {
      const numbers = listed(units.map((unit) => indexOf(unit) + 1))
      return `${family === ROW ? 'row' : 'column'}${ending} ${numbers}`
    }
    const colours = units.map((unit) =>
      regionName(this.puzzle.regions, this.labels[indexOf(unit)]).replace(/^the | region$/g, ''),
    )
    return `the ${listed(colours)} region${ending}`
  }

  cellName(cell: number): string {
    return cellName(square(this.size), cell)
  }
}

/** Which cells may still hold a queen. A cell is "possible" if it is open or has its queen. */
export class Position {
  isBroken = false

  private constructor(
    readonly layout: Layout,
    private readonly state: Int32Array,
  ) {}

  static of(puzzle: Queens): Position {
    const layout = new Layout(puzzle)
    const { size, stars, rowOf, columnOf, regionOf } = layout
    const state = new Int32Array(STATE_LENGTH).fill(stars, NEED, QUEENS)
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
    for (let line = 0; line < size; line++) {
      state[3 * line + COLUMN] = state[3 * unitAt(COLUMN, line) + ROW] = (1 << size) - 1
      state[COUNT + line] = state[COUNT + unitAt(COLUMN, line)] = size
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
