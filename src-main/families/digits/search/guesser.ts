import { bitsOf, countBits, lowestBit } from '@shared/base/bits'
import type { Budget } from '@main/solving/budget'
import { GuessingSearch } from '@main/solving/guessing'
import type { Visit } from '@main/solving/model'
import type { DigitLayout } from '../layout'
import type { Candidates } from './candidates'
import { Impacts } from './impacts'

const STEPS_PER_WORK = 250
/** How a digit's places in a house compare with a cell's digits that cost the same to try. */
const PLACE_MERIT = 0.3
/** The same, for a digit that a rule turns on, such as the 1 and 9 of a sandwich. */
const KEY_PLACE_MERIT = 2.4
/** Places are looked for only when the best cell costs more than this. */
const CHEAP_CELL = 0.4
/** Marks a guess that is one of a digit's places, and not one of a cell's digits. */
const BY_PLACE = 1 << 20

/** The eighth power, so that cost outweighs blame. */
function weighed(cost: number): number {
  const square = cost * cost
  return square * square * square * square
}

/** The guessing of the digit search. A guess is a digit for a cell, at 32 × cell + digit. */
export class DigitGuesser extends GuessingSearch {
  private readonly area: number
  private readonly masks: Int32Array
  private readonly keyDigits: number
  /** The digit that each cell last had, as a mask. */
  private readonly lastDigits: Int32Array
  /** Whether the last refusal left its cell with nothing. */
  private isStuck = false
  private impacts?: Impacts
  private lastCell = 0
  /** Whether the digits of `lastCell` are being tried in turn. */
  private isMidCell = false

  constructor(
    private readonly candidates: Candidates,
    private readonly layout: DigitLayout,
    budget: Budget,
    visit: Visit,
    private readonly canSwapDigits: boolean,
    private readonly random?: () => number,
  ) {
    const area = layout.size ** 2
    super(candidates.masks, area, budget, visit)
    this.area = area
    this.masks = candidates.masks
    this.lastDigits = new Int32Array(area)
    this.keyDigits = layout.primitives.reduce(
      (all, each) => all | (each.type === 'cases' ? (each.keyValues ?? 0) : 0),
      0,
    )
  }

  /** For between two runs, when the state is settled. */
  becomeLong(): void {
    this.isLong = true
    this.impacts = new Impacts(this.masks, this.layout.size)
  }

  protected settle(): boolean {
    const { candidates } = this
    const isAlive = !this.isStuck && candidates.settle()
    this.isStuck = false
    this.budget.spend(1 + Math.floor((candidates.steps + this.area) / STEPS_PER_WORK))
    candidates.steps = 0
    this.impacts?.noteOutcome(isAlive)
    return isAlive
  }

  protected blameCulprits(weight: number): void {
    const { culprits } = this.candidates
    const share = weight / Math.sqrt(culprits.length)
    this.blame[this.lastCell] += weight
    for (let i = 0; i < culprits.length; i++) this.blame[culprits[i]] += share
  }

  protected nextGuess(): number {
    const { impacts, masks, lastCell } = this
    const isSameCell = impacts && this.isMidCell && countBits(masks[lastCell]) > 1
    const cell = isSameCell ? lastCell : this.cellToGuess()
    if (cell < 0) return -1
    this.choices = countBits(masks[cell])
    const isDear = impacts && !isSameCell && this.choices > 2 && impacts.costOf(cell) > CHEAP_CELL
    const place = isDear ? this.placeToGuess(impacts, cell) : -1
    return place >= 0 ? place | BY_PLACE : 32 * cell + this.digitToTry(cell)
  }

  protected take(marked: number): void {
    const guess = marked & ~BY_PLACE
    this.isMidCell = false
    this.lastCell = guess >> 5
    this.impacts?.noteGuess(guess)
    this.candidates.keep(guess >> 5, 1 << (guess & 31))
  }

  protected refuse(marked: number): void {
    const guess = marked & ~BY_PLACE
    this.isMidCell = guess === marked
    this.lastCell = guess >> 5
    const digit = 1 << (guess & 31)
    const isRefuted = this.canSwapDigits && !this.first
    if (!this.candidates.keep(guess >> 5, ~(isRefuted ? this.twinsOf(digit) : digit)))
      this.isStuck = true
  }

  protected solution(): number[] {
    return Array.from(this.masks.subarray(0, this.area), lowestBit)
  }

  /** The digits that are open in just the same cells as this one. Where it has failed, so would they. */
  private twinsOf(digit: number): number {
    const { masks } = this
    let twins = ~0
    for (let cell = 0; cell < this.area && twins !== digit; cell++)
      twins &= masks[cell] & digit ? masks[cell] : ~masks[cell]
    return twins
  }

  /** The unsolved cell with the most blame for the cost of trying its digits, or -1. */
  private cellToGuess(): number {
    const { masks, impacts } = this
    let best = -1
    let bestScore = 0
    for (let cell = 0; cell < this.area; cell++) {
      const mask = masks[cell]
      if ((mask & (mask - 1)) === 0) {
        this.lastDigits[cell] = mask
        continue
      }
      const cost = impacts ? weighed(impacts.costOf(cell)) : countBits(mask) - 1
      if (this.blame[cell] <= bestScore * cost) continue
      bestScore = this.blame[cell] / cost
      best = cell
    }
    return best
  }

  /** A place of a digit that has few in some house, if trying those beats trying the cell. Otherwise -1. */
  private placeToGuess(impacts: Impacts, cell: number): number {
    const { blame, masks, keyDigits } = this
    const { houses } = this.layout
    const { costs } = impacts
    let bestScore = blame[cell] / weighed(impacts.costOf(cell))
    let best = -1
    for (let h = 0; h < houses.length; h++) {
      const house = houses[h]
      let once = 0
      let twice = 0
      let thrice = 0
      let often = 0
      for (let i = 0; i < house.length; i++) {
        const mask = masks[house[i]]
        often |= thrice & mask
        thrice |= twice & mask
        twice |= once & mask
        once |= mask
      }
      for (let digits = twice & (~often | keyDigits); digits !== 0; digits &= digits - 1) {
        const digit = lowestBit(digits)
        let cost = 0
        let total = 0
        let places = 0
        let top = -1
        for (let i = 0; i < house.length; i++) {
          const place = house[i]
          if (((masks[place] >> digit) & 1) === 0) continue
          cost += costs[32 * place + digit]
          total += blame[place]
          places++
          if (top < 0 || blame[place] > blame[top]) top = place
        }
        const merit = (keyDigits >> digit) & 1 ? KEY_PLACE_MERIT : PLACE_MERIT
        const score = (merit * total) / places / weighed(cost)
        if (score <= bestScore) continue
        bestScore = score
        best = 32 * top + digit
        this.choices = places
      }
    }
    return best
  }

  private digitToTry(cell: number): number {
    const mask = this.masks[cell]
    if ((mask & this.lastDigits[cell]) !== 0) return lowestBit(this.lastDigits[cell])
    if (!this.random) return this.impacts?.loosestDigit(cell) ?? lowestBit(mask)
    const digits = bitsOf(mask)
    return digits[Math.floor(this.random() * digits.length)]
  }
}
