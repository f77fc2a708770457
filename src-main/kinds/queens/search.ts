import { countBits, hasOneBit, lowestBit } from '@shared/bits'
import { MAX_QUEENS_SIZE, type Queens } from '@shared/kinds/queens/schema'
import type { Budget } from '../../solving/budget'

import { Matcher } from '../../solving/matching'
import type { Visit } from '../../solving/model'

const STRIDE = MAX_QUEENS_SIZE + 2

/**
 * One-star search. A state is a mask of open columns for each row, and each depth has its own copy
 * in one buffer, so nothing is undone and nothing is allocated except solutions.
 */
class QueensSearch {
  private readonly open = new Int32Array(STRIDE * STRIDE)
  /** Region `g`'s columns in row `r`, at `g * STRIDE + r`. Region `painted` is the unpainted cells. */
  private readonly shape = new Int32Array(STRIDE * STRIDE)
  private readonly rowSpan = new Int32Array(STRIDE)
  private readonly regionOf = new Uint8Array(STRIDE * STRIDE)
  private readonly regionRows = new Int32Array(STRIDE)
  private readonly regionColumns = new Int32Array(STRIDE)
  private readonly queenColumn = new Int32Array(STRIDE)
  private readonly matcher = new Matcher()
  private size = 0
  private painted = 0
  private budget!: Budget
  private visit!: Visit

  run(puzzle: Queens, budget: Budget, visit: Visit): void {
    this.budget = budget
    this.visit = visit
    if (!this.load(puzzle)) return
    const all = (1 << this.size) - 1
    this.descend(0, all, all, all)
  }

  private load({ size, regions, givens = [], blocked = [] }: Queens): boolean {
    const { open, shape, rowSpan, regionOf } = this
    const labels: number[] = []
    for (let cell = 0; cell < regions.length; cell++) {
      const label = regions[cell]
      if (label === null) continue
      const isRepeat = cell > 0 && label === regions[cell - 1]
      const known = isRepeat ? regionOf[cell - 1] : labels.indexOf(label)
      regionOf[cell] = known < 0 ? labels.push(label) - 1 : known
      if (labels.length > size) return false
    }
    this.size = size
    this.painted = labels.length
    shape.fill(0, 0, (size + 1) * STRIDE)
    rowSpan.fill(0)
    for (let row = 0, cell = 0; row < size; row++) {
      for (let column = 0; column < size; column++, cell++) {
        if (regions[cell] === null) regionOf[cell] = this.painted
        shape[regionOf[cell] * STRIDE + row] |= 1 << column
        rowSpan[regionOf[cell]] |= 1 << row
      }
      open[row] = ((1 << size) - 1) & ~shape[size * STRIDE + row]
    }
    for (const cell of givens) open[Math.floor(cell / size)] &= 1 << (cell % size)
    for (const cell of blocked) open[Math.floor(cell / size)] &= ~(1 << (cell % size))
    return true
  }

  /**
   * The masks hold the rows, columns and regions that still need a queen. Region bits from
   * `painted` up are the queens owed to unpainted cells. Returns false to end the search.
   */
  private descend(base: number, rows: number, columns: number, regions: number): boolean {
    const { open, shape, size, painted, regionRows, regionColumns } = this
    if (rows === 0) return this.report()
    this.budget.spend()

    let fewest = Infinity
    let branchRows = 0
    let branchColumns = -1
    let branchRegion = -1
    let once = 0
    let twice = 0
    let thrice = 0
    for (let left = rows; left; left &= left - 1) {
      const mask = open[base + lowestBit(left)]
      thrice |= twice & mask
      twice |= once & mask
      once |= mask
      const count = countBits(mask)
      if (count < fewest) {
        fewest = count
        branchRows = left & -left
      }
    }
    if (fewest === 0 || once !== columns) return true
    const scarce = once & ~twice || (fewest > 2 ? once & ~thrice : 0)
    if (scarce && fewest > 1) {
      fewest = scarce & twice ? 2 : 1
      branchRows = rows
      branchColumns = scarce & -scarce
    }

    for (let left = regions; left && fewest > 1; left &= left - 1) {
      const slot = lowestBit(left)
      const region = slot < painted ? slot : painted
      let count = 0
      let inRows = 0
      let inColumns = 0
      for (let span = this.rowSpan[region] & rows; span; span &= span - 1) {
        const row = lowestBit(span)
        const mask = open[base + row] & shape[region * STRIDE + row]
        if (mask === 0) continue
        count += countBits(mask)
        inRows |= 1 << row
        inColumns |= mask
      }
      if (count === 0) return true
      regionRows[slot] = inRows
      regionColumns[slot] = inColumns
      if (slot < painted && count <= fewest) {
        fewest = count
        branchRows = inRows
        branchColumns = -1
        branchRegion = region
      }
    }
    if (fewest > 1 && !hasOneBit(rows)) {
      if (this.matcher.findCrowd(regionRows, regions)) return true
      if (this.matcher.findCrowd(regionColumns, regions)) return true
    }

    for (; branchRows; branchRows &= branchRows - 1) {
      const row = lowestBit(branchRows)
      let choices = open[base + row] & branchColumns
      if (branchRegion >= 0) choices &= shape[branchRegion * STRIDE + row]
      for (; choices; choices &= choices - 1) {
        const column = lowestBit(choices)
        const region = this.regionOf[row * size + column]
        const unmet = regions & ~(1 << (region < painted ? region : 31 - Math.clz32(regions)))
        const rowsLeft = rows & ~(1 << row)
        this.place(base, rowsLeft, row, column, (unmet >> region) & 1 ? -1 : region)
        if (!this.descend(base + STRIDE, rowsLeft, columns & ~(1 << column), unmet)) return false
      }
    }
    return true
  }

  /** Writes the next depth's state. `fullRegion` is -1 if the queen's region can take more. */
  private place(base: number, rows: number, row: number, column: number, fullRegion: number): void {
    const { open, shape } = this
    const bit = 1 << column
    for (; rows; rows &= rows - 1) {
      const other = lowestBit(rows)
      let closed = other === row - 1 || other === row + 1 ? bit | (bit << 1) | (bit >> 1) : bit
      if (fullRegion >= 0) closed |= shape[fullRegion * STRIDE + other]
      open[base + STRIDE + other] = open[base + other] & ~closed
    }
    this.queenColumn[row] = column
  }

  private report(): boolean {
    const queens: number[] = []
    for (let row = 0; row < this.size; row++) queens.push(row * this.size + this.queenColumn[row])
    return this.visit(queens)
  }
}

const search = new QueensSearch()

export const searchQueens = (puzzle: Queens, budget: Budget, visit: Visit): void =>
  search.run(puzzle, budget, visit)
