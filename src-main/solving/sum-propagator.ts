import { hasOneBit, highestBit, lowestBit } from '@shared/base/bits'
import { range } from '@shared/base/lists'
import type { Domain, Sum } from '@shared/board/primitives'
import { isListable, listFillings, rivalsAmong, type Equation } from './equations'
import { Propagator, type Domains } from './propagator'

/** A sum's ways are listed once all its cells but the freest can be filled in this few. */
const MOST_TRIALS = 120
const OWN_WEIGHTS = range(31)

/** Cells of one weight that all differ. A long arrow gives nothing away without these. */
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
  private readonly equation: Equation
  private readonly masks: Int32Array
  private readonly support: Int32Array
  private readonly segments: Segment[]
  private rivals?: number[][]

  constructor(
    sum: Sum,
    private readonly domain: Domain,
  ) {
    super(sum.cells)
    const { cells, weights: signs, total } = sum
    this.segments = segmentsOf(sum, domain.differ)
    this.equation = { weights: OWN_WEIGHTS, signs, total, usable: ~0 }
    this.masks = new Int32Array(cells.length)
    this.support = new Int32Array(cells.length)
  }

  narrow(domains: Domains): boolean {
    const { cells, equation, masks, support } = this
    if (cells.length === 0) return equation.total === 0
    let placed = 0
    for (let i = 0; i < cells.length; i++) {
      masks[i] = domains.masks[cells[i]]
      support[i] = 0
      if (hasOneBit(masks[i])) placed |= masks[i]
    }
    domains.steps += 10 + 8 * cells.length
    if (!isListable(masks, MOST_TRIALS)) return this.narrowToBounds(domains)
    const ways: number[] = []
    this.rivals ??= rivalsAmong(cells, this.domain.differ ?? (() => false))
    domains.steps += 2 * listFillings(equation, masks, this.rivals, ways)
    let certain = ways.length > 0 ? ~placed : 0
    for (let start = 0; start < ways.length; start += cells.length) {
      let held = 0
      for (let i = 0; i < cells.length; i++) {
        support[i] |= ways[start + i]
        held |= ways[start + i]
      }
      certain &= held
    }
    for (let i = 0; i < cells.length; i++) if (!domains.keep(cells[i], support[i])) return false
    return certain === 0 || domains.mustHold(cells, certain)
  }

  private narrowToBounds(domains: Domains): boolean {
    const { segments } = this
    const { masks } = domains
    let under = this.equation.total
    let over = -this.equation.total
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
