import { countBits, highestBit, lowestBit } from '@shared/base/bits'
import type { Queens } from '@shared/kinds/queens/schema'
import { Matcher } from '@main/solving/matching'
import { widened } from '../logic/layout'

/*
 * Hot-path rules: nothing is allocated after `load`; every mask is a small integer; all that a guess
 * must undo is in `state`; a rule runs only when the cheaper ones have nothing left to do.
 */

/** `state` holds each row's open columns, then the rows, columns and regions that need a queen. */
export const ROWS = 30
export const COLUMNS = 31
export const REGIONS = 32

const STRIDE = 32

const STUCK = 0
const CHANGED = 1
const BROKEN = 2

/**
 * The cells that can still hold a queen, on a one-star board. Regions from `painted` up stand for
 * the queens owed to the unpainted cells, and all have that shape.
 */
export class OpenCells {
  readonly state = new Int32Array(REGIONS + 1)
  /** Where each row's queen is, or last was. */
  readonly queenColumn = new Int32Array(STRIDE)
  /** Region `g`'s columns in row `r`, at `g * STRIDE + r`. */
  private readonly shapes = new Int32Array(STRIDE * STRIDE)
  private readonly rowSpan = new Int32Array(STRIDE)
  private readonly regionOf = new Uint8Array(STRIDE * STRIDE)
  /** Where each region's open cells are, and how many, as `settle` left them. */
  readonly regionRows = new Int32Array(STRIDE)
  readonly regionColumns = new Int32Array(STRIDE)
  readonly regionCount = new Int32Array(STRIDE)
  private readonly matcher = new Matcher()
  size = 0
  painted = 0
  /** Passes over the board since the caller last cleared it. */
  passes = 0
  /** The units behind the last contradiction: `ROWS`, `COLUMNS` or `REGIONS`, and a mask of them. */
  guiltyFamily = ROWS
  guilty = 0

  /** False if there are too many regions. */
  load({ size, regions, givens = [], blocked = [] }: Queens): boolean {
    const { state, shapes, rowSpan, regionOf } = this
    const labels: (number | null)[] = [null]
    shapes.fill(0)
    rowSpan.fill(0)
    this.queenColumn.fill(size)
    for (let cell = 0, region = 0; cell < regions.length; cell++) {
      if (cell === 0 || regions[cell] !== regions[cell - 1]) {
        const known = labels.indexOf(regions[cell])
        region = known === 0 ? size : (known < 0 ? labels.push(regions[cell]) - 1 : known) - 1
        if (labels.length > size + 1) return false
      }
      const row = (cell / size) | 0
      regionOf[cell] = region
      shapes[region * STRIDE + row] |= 1 << (cell - row * size)
      rowSpan[region] |= 1 << row
    }
    this.size = size
    this.painted = labels.length - 1
    for (let region = this.painted; region < size; region++) {
      shapes.copyWithin(region * STRIDE, size * STRIDE, (size + 1) * STRIDE)
      rowSpan[region] = rowSpan[size]
    }
    state.fill((1 << size) - 1)
    if (this.painted === size) this.closeRegion(size, -1, -1)
    for (const cell of givens) state[Math.floor(cell / size)] &= 1 << (cell % size)
    for (const cell of blocked) state[Math.floor(cell / size)] &= ~(1 << (cell % size))
    return true
  }

  /** A region's open cells in a row. */
  inRow(region: number, row: number): number {
    return this.state[row] & this.shapes[region * STRIDE + row]
  }

  /** The cell must be open. */
  place(row: number, column: number): void {
    const { state } = this
    const bit = 1 << column
    // The last of the regions that stand for the unpainted cells is always the one to go.
    const region = Math.min(this.regionOf[row * this.size + column], highestBit(state[REGIONS]))
    this.queenColumn[row] = column
    state[ROWS] ^= 1 << row
    state[COLUMNS] ^= bit
    state[REGIONS] ^= 1 << region
    for (let rows = state[ROWS]; rows; rows &= rows - 1) state[lowestBit(rows)] &= ~bit
    if (row > 0) state[row - 1] &= ~widened(bit)
    if (row + 1 < this.size) state[row + 1] &= ~widened(bit)
    if (region <= this.painted) this.closeRegion(region, -1, -1)
  }

  /** Draws every consequence. False on a contradiction. */
  settle(): boolean {
    let outcome = CHANGED
    while (outcome === CHANGED && this.state[ROWS] !== 0) {
      this.passes++
      outcome = this.lineSingles() || this.regionSingles() || this.matchUnits()
    }
    return outcome !== BROKEN
  }

  private closeRegion(region: number, rows: number, columns: number): void {
    for (rows &= this.rowSpan[region]; rows; rows &= rows - 1) {
      const row = lowestBit(rows)
      this.state[row] &= ~(this.shapes[region * STRIDE + row] & columns)
    }
  }

  private blame(family: number, units: number): number {
    this.guiltyFamily = family
    this.guilty = units
    return BROKEN
  }

  private lineSingles(): number {
    const { state } = this
    const before = state[ROWS]
    let once = 0
    let twice = 0
    for (let rows = before; rows; rows &= rows - 1) {
      const row = lowestBit(rows)
      const open = state[row]
      if (open === 0) return this.blame(ROWS, 1 << row)
      if ((open & (open - 1)) === 0) this.place(row, lowestBit(open))
      twice |= once & open
      once |= open
    }
    if (state[ROWS] !== before) return CHANGED
    if (once !== state[COLUMNS]) return this.blame(COLUMNS, once ^ state[COLUMNS])
    if (once === twice) return STUCK
    for (let rows = before; rows; rows &= rows - 1) {
      const row = lowestBit(rows)
      if (state[row] & ~twice) this.place(row, lowestBit(state[row] & ~twice))
    }
    return CHANGED
  }

  private regionSingles(): number {
    const { state, shapes } = this
    const before = state[REGIONS]
    for (let regions = before; regions; regions &= regions - 1) {
      const region = lowestBit(regions)
      let count = 0
      let inRows = 0
      let inColumns = 0
      for (let rows = this.rowSpan[region] & state[ROWS]; rows; rows &= rows - 1) {
        const row = lowestBit(rows)
        const open = state[row] & shapes[region * STRIDE + row]
        if (open === 0) continue
        count += countBits(open)
        inRows |= 1 << row
        inColumns |= open
      }
      if (count === 0) return this.blame(REGIONS, 1 << region)
      if (count === 1 && region < this.painted) this.place(lowestBit(inRows), lowestBit(inColumns))
      this.regionRows[region] = inRows
      this.regionColumns[region] = inColumns
      this.regionCount[region] = count
    }
    return state[REGIONS] === before ? STUCK : CHANGED
  }

  /** Regions, rows and columns must pair off, so a cell that no pairing uses is closed. */
  private matchUnits(): number {
    const { state, matcher, regionRows, regionColumns } = this
    let crowd = matcher.findCrowd(regionRows, state[REGIONS])
    if (crowd) return this.blame(REGIONS, crowd)
    let trimmed = matcher.trim(regionRows)
    crowd = matcher.findCrowd(regionColumns, state[REGIONS])
    if (crowd) return this.blame(REGIONS, crowd)
    trimmed |= matcher.trim(regionColumns)
    for (let regions = trimmed; regions; regions &= regions - 1) {
      const region = lowestBit(regions)
      this.closeRegion(region, ~regionRows[region], -1)
      this.closeRegion(region, -1, ~regionColumns[region])
    }
    if (trimmed) return CHANGED
    crowd = matcher.findCrowd(state, state[ROWS])
    if (crowd) return this.blame(ROWS, crowd)
    return matcher.trim(state) ? CHANGED : STUCK
  }
}
