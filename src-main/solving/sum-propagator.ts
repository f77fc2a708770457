import { countBits, highestBit, lowestBit } from '@shared/base/bits'
import { range } from '@shared/base/lists'
import type { Domain, Sum } from '@shared/board/primitives'
import { Propagator, type Domains } from './propagator'

/** The ways are listed once all the open cells but the freest can be filled in this few. */
const MOST_TRIALS = 120

/** Keeps a sum within reach, and is exact once few ways are left. Then it heeds which cells differ. */
export class SumPropagator extends Propagator {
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
    const { cells, weights } = this
    const { masks } = domains
    // How far the total is above the least that the cells can make, and below the most.
    let under = this.total
    let over = -this.total
    for (let i = 0; i < cells.length; i++) {
      const [low, high] = [lowestBit(masks[cells[i]]), highestBit(masks[cells[i]])]
      under -= weights[i] * (weights[i] > 0 ? low : high)
      over += weights[i] * (weights[i] > 0 ? high : low)
    }
    if (under < 0 || over < 0) return false
    return cells.every((cell, i) => {
      const [rise, fall] = weights[i] > 0 ? [under, over] : [over, under]
      const weight = Math.abs(weights[i])
      const top = Math.min(lowestBit(masks[cell]) + Math.floor(rise / weight), 30)
      const bottom = Math.max(highestBit(masks[cell]) - Math.floor(fall / weight), 0)
      return domains.keep(cell, ~(-2 << top) & (-1 << bottom))
    })
  }
}
