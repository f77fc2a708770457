import { countBits, highestBit, lowestBit } from '@shared/base/bits'
import { range } from '@shared/base/lists'
import type { Domain, Sum } from '@shared/board/primitives'
import { Propagator, type Domains } from './propagator'

/** The ways are listed once all the open cells but the freest can be filled in this few. */
const MOST_TRIALS = 120

/** Cells of one weight that all differ. */
interface Segment {
  weight: number
  cells: number[]
  /** The least and the most that its values add up to, and the same if they could repeat. */
  least: number
  most: number
  leastApart: number
  mostApart: number
}

function segmentsOf({ cells, weights }: Sum, differ: Domain['differ']): Segment[] {
  const segments: Segment[] = []
  cells.forEach((cell, i) => {
    const weight = weights[i]
    const fits = (each: Segment) =>
      each.weight === weight && each.cells.every((other) => differ?.(cell, other))
    const segment = segments.find(fits)
    if (segment) segment.cells.push(cell)
    else segments.push({ weight, cells: [cell], least: 0, most: 0, leastApart: 0, mostApart: 0 })
  })
  return segments
}

/** False if its cells have too few values between them. */
function measure(segment: Segment, masks: Int32Array): boolean {
  const { cells } = segment
  let open = 0
  let low = 0
  let high = 0
  for (let i = 0; i < cells.length; i++) {
    const mask = masks[cells[i]]
    open |= mask
    low += lowestBit(mask)
    high += highestBit(mask)
  }
  let least = 0
  let most = 0
  for (let i = 0, up = open, down = open; i < cells.length; i++) {
    if (up === 0) return false
    least += lowestBit(up)
    most += highestBit(down)
    up &= up - 1
    down ^= 1 << highestBit(down)
  }
  segment.leastApart = low
  segment.mostApart = high
  segment.least = Math.max(least, low)
  segment.most = Math.min(most, high)
  return true
}

/** Keeps a sum within reach, and is exact once few ways are left. It knows which cells differ. */
export class SumPropagator extends Propagator {
  private readonly segments: Segment[]
  private readonly weights: readonly number[]
  private readonly total: number
  private readonly differ: Domain['differ']
  /** While the ways are listed: the open positions, and for each its value so far and its support. */
  private readonly open: number[]
  private readonly held: number[]
  private readonly support: number[]
  private openCount = 0
  private certain = 0

  constructor(sum: Sum, { differ }: Domain) {
    super(sum.cells)
    this.segments = segmentsOf(sum, differ)
    ;[this.weights, this.total, this.differ] = [sum.weights, sum.total, differ]
    ;[this.open, this.held, this.support] = range(3).map(() => range(sum.cells.length))
  }

  narrow(domains: Domains): boolean {
    const { cells, weights, open } = this
    const { masks } = domains
    let owed = this.total
    let count = 0
    let trials = 1
    let freest = 1
    for (let i = 0; i < cells.length; i++) {
      const choices = countBits(masks[cells[i]])
      if (choices === 1) owed -= weights[i] * lowestBit(masks[cells[i]])
      else open[count++] = i
      trials *= choices
      if (choices <= freest) continue
      freest = choices
      open[count - 1] = open[0]
      open[0] = i
    }
    domains.steps += 10 + 8 * cells.length
    if (count === 0) return owed === 0
    this.openCount = count
    return trials <= MOST_TRIALS * freest
      ? this.narrowExactly(domains, owed)
      : this.narrowToBounds(domains)
  }

  private narrowExactly(domains: Domains, owed: number): boolean {
    const { cells, open, support, openCount } = this
    for (let i = 0; i < openCount; i++) support[i] = 0
    this.certain = ~0
    this.list(domains, openCount - 1, owed, 0)
    for (let i = 0; i < openCount; i++) if (!domains.keep(cells[open[i]], support[i])) return false
    return openCount < 2 || this.certain === 0 || domains.mustHold(cells, this.certain)
  }

  /** The freest cell comes last, and takes whatever is owed. */
  private list(domains: Domains, depth: number, owed: number, used: number): void {
    const { cells, open, held, support, openCount, differ } = this
    const cell = cells[open[depth]]
    const weight = this.weights[open[depth]]
    let values = domains.masks[cell]
    if (depth === 0) {
      const value = owed / weight
      values &= value >= 0 && value < 31 && Number.isInteger(value) ? 1 << value : 0
    }
    if (differ && values & used) {
      for (let i = depth + 1; i < openCount; i++)
        if (differ(cell, cells[open[i]])) values &= ~held[i]
    }
    domains.steps += 4
    for (; values !== 0; values &= values - 1) {
      const bit = (held[depth] = values & -values)
      if (depth > 0) {
        this.list(domains, depth - 1, owed - weight * lowestBit(bit), used | bit)
        continue
      }
      this.certain &= used | bit
      for (let i = 0; i < openCount; i++) support[i] |= held[i]
    }
  }

  private narrowToBounds(domains: Domains): boolean {
    const { segments } = this
    const { masks } = domains
    let under = this.total
    let over = -this.total
    for (const segment of segments) {
      if (!measure(segment, masks)) return false
      const { weight, least, most } = segment
      under -= weight * (weight > 0 ? least : most)
      over += weight * (weight > 0 ? most : least)
    }
    if (under < 0 || over < 0) return false
    for (const { weight, cells, least, most, leastApart, mostApart } of segments) {
      const rise = Math.floor((weight > 0 ? under : over) / Math.abs(weight))
      const fall = Math.floor((weight > 0 ? over : under) / Math.abs(weight))
      let open = 0
      for (let i = 0; i < cells.length; i++) open |= masks[cells[i]]
      // What all but one of the cells come to, since they differ.
      let lowRest = 0
      let highRest = 0
      for (let i = 1, up = open, down = open; i < cells.length; i++) {
        lowRest += lowestBit(up)
        highRest += highestBit(down)
        up &= up - 1
        down ^= 1 << highestBit(down)
      }
      for (let i = 0; i < cells.length; i++) {
        const mask = masks[cells[i]]
        const top = least + rise - Math.max(lowRest, leastApart - lowestBit(mask))
        const bottom = most - fall - Math.min(highRest, mostApart - highestBit(mask))
        if (top < highestBit(mask) && !domains.keep(cells[i], top < 0 ? 0 : (2 << top) - 1))
          return false
        if (bottom > lowestBit(mask) && !domains.keep(cells[i], bottom > 30 ? 0 : -1 << bottom))
          return false
      }
    }
    return true
  }
}
