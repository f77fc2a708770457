import { countBits, lowestBit } from '@shared/base/bits'

/** A guess that divides the ways to fill the cells by 2ⁿ is taken to leave e^(−n × this) of the search. */
const DECAY = 0.15
const UNTRIED = 0.2
/** The mean is over about this many of the latest tries. */
const MEMORY = 20
/** Even a guess that always fails takes time to try. */
const COST_OF_TRYING = 0.05
const LOGS = Float64Array.from({ length: 33 }, (_, count) => Math.log2(count))

/** How much of the search each guess has left when it was tried. A guess is at 32 × cell + digit. */
export class Impacts {
  private readonly left: Float64Array
  private readonly tries: Uint8Array
  private guess = -1
  private freedom = 0

  constructor(
    private readonly masks: Int32Array,
    private readonly area: number,
  ) {
    this.left = new Float64Array(32 * area).fill(UNTRIED)
    this.tries = new Uint8Array(32 * area)
  }

  noteGuess(guess: number): void {
    this.guess = guess
  }

  /** Called whenever the consequences have been drawn, of a guess or of a refusal. */
  noteOutcome(isAlive: boolean): void {
    const { masks, guess, left, tries } = this
    let freedom = 0
    if (isAlive)
      for (let cell = 0; cell < this.area; cell++) freedom += LOGS[countBits(masks[cell])]
    if (guess >= 0) {
      if (tries[guess] < MEMORY) tries[guess]++
      const share = isAlive ? Math.exp(DECAY * (freedom - this.freedom)) : 0
      left[guess] += (share - left[guess]) / (tries[guess] + 1)
    }
    this.guess = -1
    this.freedom = freedom
  }

  /** The work of trying every digit of a cell, to the eighth power, so that it outweighs blame. */
  costOf(cell: number): number {
    let cost = 0
    for (let digits = this.masks[cell]; digits !== 0; digits &= digits - 1)
      cost += this.left[32 * cell + lowestBit(digits)] + COST_OF_TRYING
    const fourth = cost * cost * cost * cost
    return fourth * fourth
  }
}
