import { countBits, hasOneBit, lowestBit } from '@shared/base/bits'
import { filled } from '@shared/base/lists'
import { allDigits } from '@shared/families/digits/board'
import { LARGEST_REGION } from '@shared/families/numbering/board'
import type { Budget } from '@main/solving/budget'
import { GuessingSearch } from '@main/solving/guessing'
import type { Visit } from '@main/solving/model'
import type { Layout } from './layout'

const FIRST_DEAD_ENDS = 50
/** A digit with more places than this seldom has a cell that is close to them all. */
const MOST_PLACES = 4

/** Keeps a mask for each cell. A region whose masks change is looked at again. */
class NumberSearch extends GuessingSearch {
  private readonly due: number[]
  private readonly isDue: Uint8Array
  private readonly places = filled(LARGEST_REGION, 0)
  /** Each mask as it was when its region was last looked at. A guess undoes these too. */
  private readonly seen: Int32Array
  private culprit = 0
  private bit = 0

  constructor(
    private readonly layout: Layout,
    private readonly masks: Int32Array,
    budget: Budget,
    visit: Visit,
  ) {
    super(masks, layout.regions.length, budget, visit)
    masks.set(layout.start)
    this.seen = masks.subarray(layout.start.length)
    this.due = [...layout.regions.keys()]
    this.isDue = new Uint8Array(this.due.length).fill(1)
  }

  protected settle(): boolean {
    const { due, isDue } = this
    let isAlive = true
    let looks = 0
    while (due.length > 0) {
      const region = due.pop() as number
      isDue[region] = 0
      if (!isAlive) continue
      looks++
      this.culprit = region
      isAlive = this.settleRegion(this.layout.regions[region])
    }
    this.budget.spend(1 + looks / 2)
    return isAlive
  }

  private settleRegion(cells: number[]): boolean {
    const { masks, seen, places } = this
    let [once, twice, settled, changed] = [0, 0, 0, 0]
    for (let i = 0; i < cells.length; i++) {
      const mask = masks[cells[i]]
      if (mask === 0 || (hasOneBit(mask) && settled & mask)) return false
      if (hasOneBit(mask)) settled |= mask
      twice |= once & mask
      once |= mask
      changed |= seen[cells[i]] ^ mask
      seen[cells[i]] = mask
    }
    if (once !== allDigits(cells.length)) return false
    for (let i = 0; i < cells.length; i++) {
      const mask = masks[cells[i]]
      const alone = mask & ~twice
      if (!hasOneBit(mask)) this.keep(cells[i], alone ? 1 << lowestBit(alone) : ~settled)
    }
    for (; changed !== 0; changed &= changed - 1) {
      this.bit = changed & -changed
      let count = 0
      for (let i = 0; i < cells.length; i++)
        if (masks[cells[i]] & this.bit) places[count++] = cells[i]
      if (count > 0 && count <= MOST_PLACES)
        this.layout.forEachCloseTo(places, count, lowestBit(changed), masks, this.strike)
    }
    return true
  }

  private readonly strike = (cell: number) => this.keep(cell, ~this.bit)

  private keep(cell: number, digits: number): void {
    if ((this.masks[cell] & ~digits) === 0) return
    this.masks[cell] &= digits
    const region = this.layout.regionAt[cell]
    if (this.isDue[region]) return
    this.isDue[region] = 1
    this.due.push(region)
  }

  protected blameCulprits(weight: number): void {
    this.blame[this.culprit] += weight
  }

  protected nextGuess(): number {
    const { masks, blame } = this
    const { regionAt } = this.layout
    let [best, least] = [-1, Infinity]
    for (let cell = 0; cell < regionAt.length; cell++) {
      if (hasOneBit(masks[cell])) continue
      const cost = countBits(masks[cell]) / blame[regionAt[cell]]
      if (cost >= least) continue
      best = cell
      least = cost
    }
    return best < 0 ? -1 : (best << 5) | lowestBit(masks[best])
  }

  protected take(guess: number): void {
    this.keep(guess >> 5, 1 << (guess & 31))
  }

  protected refuse(guess: number): void {
    this.keep(guess >> 5, ~(1 << (guess & 31)))
  }

  protected solution(): number[] {
    return Array.from(this.layout.regionAt, (_, cell) => lowestBit(this.masks[cell]))
  }
}

export const searchNumbers = (layout: Layout, budget: Budget, visit: Visit): void =>
  new NumberSearch(layout, new Int32Array(2 * layout.start.length), budget, visit).runToEnd(
    FIRST_DEAD_ENDS,
  )
