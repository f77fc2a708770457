import { bitsOf } from '@shared/base/bits'
import { cellName, square, touchTable } from '@shared/base/grid'
import { memoize, range } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { regionName } from '@shared/board/regions'
import { MAX_QUEENS_SIZE, pieceName, starsOf, type Queens } from '@shared/kinds/queens/schema'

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

const blankLayout = memoize((size: number) => ({
  rowOf: Uint8Array.from(range(size * size), (cell) => Math.floor(cell / size)),
  columnOf: Uint8Array.from(range(size * size), (cell) => cell % size),
  touching: touchTable(square(size)),
  lines: [...range(size, unitAt(ROW, 0)), ...range(size, unitAt(COLUMN, 0))],
  noRegions: range(size * size).fill(UNPAINTED),
  noShapes: range(64 * size).fill(0),
}))

/** What reasoning never changes: the units, their shapes and their names. */
export class UnitTable {
  readonly size: number
  readonly stars: number
  readonly piece: string
  readonly rowOf: Uint8Array
  readonly columnOf: Uint8Array
  readonly touching: readonly (readonly number[])[]
  readonly regionOf: number[]
  readonly labels: number[] = []
  /** Regions first, which is where people look first. */
  readonly units: number[]
  private readonly shapes: number[]

  constructor(private readonly puzzle: Queens) {
    const { size, regions } = puzzle
    const { labels } = this
    const { rowOf, columnOf, touching, lines, noRegions, noShapes } = blankLayout(size)
    this.size = size
    this.stars = starsOf(puzzle)
    this.piece = pieceName(puzzle)
    this.rowOf = rowOf
    this.columnOf = columnOf
    this.touching = touching
    this.regionOf = noRegions.slice()
    this.shapes = noShapes.slice()
    for (let cell = 0, region = UNPAINTED; cell < regions.length; cell++) {
      const label = regions[cell]
      if (label === null) region = UNPAINTED
      else if (label !== regions[cell - 1]) {
        const known = labels.indexOf(label)
        region = Math.min(known < 0 ? labels.push(label) - 1 : known, UNPAINTED)
      }
      this.regionOf[cell] = region
      this.shapes[rowOf[cell] * 64 + region] |= 1 << columnOf[cell]
      this.shapes[columnOf[cell] * 64 + 32 + region] |= 1 << rowOf[cell]
    }
    this.units = range(Math.min(labels.length, size), unitAt(REGION, 0)).concat(lines)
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

  cellsOf(unit: number): number[] {
    const cells: number[] = []
    for (let row = 0; row < this.size; row++) {
      const columns = this.inRow(unit, row) & ((1 << this.size) - 1)
      for (const column of bitsOf(columns)) cells.push(row * this.size + column)
    }
    return cells
  }

  /** Names units of one family: "rows 2 and 3", "the blue region". */
  name(...units: number[]): string {
    const family = familyOf(units[0])
    if (family === REGION)
      return regionName(this.puzzle, ...units.map((unit) => this.labels[indexOf(unit)]))
    const numbers = listed(units.map((unit) => indexOf(unit) + 1))
    return `${family === ROW ? 'row' : 'column'}${units.length > 1 ? 's' : ''} ${numbers}`
  }

  cellName(cell: number): string {
    return cellName(square(this.size), cell)
  }
}
