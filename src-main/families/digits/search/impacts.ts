import { countBits, lowestBit } from '@shared/base/bits'
import { memoize } from '@shared/base/lists'

/** A guess that divides the ways to fill the cells by 2ⁿ is taken to leave e^(−n × this) of the search. */
const DECAY = 0.12
const UNTRIED = 0.2
/** The mean is over about this many of the latest tries. */
const MEMORY = 20
/** Even a guess that always fails takes time to try. */
const COST_OF_TRYING = 0.04
/** For each mask, the logarithm of its number of digits, in hundredths. */
const freedomsOf = memoize((size: number) =>
  new Uint16Array(2 << size).map((_, mask) => Math.round(100 * Math.log2(countBits(mask)))),
)

/** How much of the search each guess has left when it was tried. A guess is at 32 × cell + digit. */
export class Impacts {
  /** For each guess, with the cost of trying it. */
  readonly costs: Float64Array
  private readonly tries: Uint8Array
  /** For each cell, its cost, and the mask that this was for. */
  private readonly cellCosts: Float64Array
  private readonly costed: Int32Array
  private readonly freedoms: Uint16Array
  private guess = -1
  private freedom = 0

  constructor(
    private readonly masks: Int32Array,
    size: number,
  ) {
    const area = size * size
    this.freedoms = freedomsOf(size)
    this.costs = new Float64Array(32 * area).fill(UNTRIED + COST_OF_TRYING)
    this.tries = new Uint8Array(32 * area)
    this.cellCosts = new Float64Array(area)
    this.costed = new Int32Array(area)
  }

  noteGuess(guess: number): void {
    this.guess = guess
  }

  /** Called whenever the consequences have been drawn, of a guess or of a refusal. */
  noteOutcome(isAlive: boolean): void {
    const { masks, guess, costs, tries, costed, freedoms } = this
    let freedom = 0
    if (isAlive) for (let cell = 0; cell < costed.length; cell++) freedom += freedoms[masks[cell]]
    if (guess >= 0) {
      if (tries[guess] < MEMORY) tries[guess]++
      const share = isAlive ? Math.exp((DECAY * (freedom - this.freedom)) / 100) : 0
      costs[guess] += (share + COST_OF_TRYING - costs[guess]) / (tries[guess] + 1)
      costed[guess >> 5] = 0
    }
    this.guess = -1
    this.freedom = freedom
  }

  /** The digit that leaves the most search, and so is the likeliest to lead to a solution. */
  loosestDigit(cell: number): number {
    const { costs } = this
    let best = lowestBit(this.masks[cell])
    for (let digits = this.masks[cell]; digits !== 0; digits &= digits - 1)
      if (costs[32 * cell + lowestBit(digits)] > costs[32 * cell + best]) best = lowestBit(digits)
    return best
  }

  /** The work of trying every digit of a cell. */
  costOf(cell: number): number {
    const mask = this.masks[cell]
    if (this.costed[cell] === mask) return this.cellCosts[cell]
    let cost = 0
    for (let digits = mask; digits !== 0; digits &= digits - 1)
      cost += this.costs[32 * cell + lowestBit(digits)]
    this.costed[cell] = mask
    return (this.cellCosts[cell] = cost)
  }
}
