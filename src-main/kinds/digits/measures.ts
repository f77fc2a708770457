import { lowestBit } from '@shared/bits'
import { memoize, range, sum } from '@shared/lists'
import { Rule, type Candidates } from './candidates'
import type { Cells } from './layout'

/** A weight for each digit. Sums add digits; products add logarithms, and each prime's exponents. */
export type Weights = readonly number[]

const PRIMES = [2, 3, 5, 7, 11, 13]
const TOO_HEAVY = 1 << 24

/** Whole numbers, because fractions, and even -0, are allocated until V8 has optimised the code. */
const primeLogarithm = (prime: number) => Math.round(256 * Math.log(prime))

export const primesUpTo = (size: number): number[] => PRIMES.filter((prime) => prime <= size)

export function exponentIn(number: number, prime: number): number {
  let exponent = 0
  for (; number > 0 && number % prime === 0; number /= prime) exponent++
  return exponent
}

/** Only the primes are rounded, so the logarithms of digits add up exactly to their product's. */
export const logarithmOf = (exponents: readonly number[]): number =>
  sum(exponents.map((exponent, i) => exponent * primeLogarithm(PRIMES[i])))

export const weightsOf = memoize((size: number) => {
  const digits = range(size + 1)
  const exponents = primesUpTo(size).map((prime) => digits.map((digit) => exponentIn(digit, prime)))
  const logarithms = digits.map((digit) => logarithmOf(exponents.map((each) => each[digit])))
  return { digits, logarithms, exponents }
})

/** Weights, with the lightest and heaviest digit of every mask. */
interface Scale {
  weights: Int32Array
  lightest: Uint8Array
  heaviest: Uint8Array
}

const scalesOf = memoize((weights: Weights): { plus: Scale; minus: Scale } => {
  const lightest = new Uint8Array(1 << weights.length)
  const heaviest = new Uint8Array(1 << weights.length)
  for (let mask = 2; mask < lightest.length; mask += 2) {
    const digit = lowestBit(mask)
    const rest = mask & (mask - 1)
    lightest[mask] = rest && weights[lightest[rest]] < weights[digit] ? lightest[rest] : digit
    heaviest[mask] = rest && weights[heaviest[rest]] > weights[digit] ? heaviest[rest] : digit
  }
  const negative = Int32Array.from(weights, (weight) => -weight)
  return {
    plus: { weights: Int32Array.from(weights), lightest, heaviest },
    minus: { weights: negative, lightest: heaviest, heaviest: lightest },
  }
})

/** Cells that all differ, with the least that they can weigh. */
class Segment {
  least = 0
  /** The least that the unsolved cells weigh if they could repeat digits. */
  private leastApart = 0
  /** The least that all but one of the unsolved cells weigh, since they cannot. */
  private leastButOne = 0
  private solvedWeight = 0
  /** With this much slack or more, `trim` has nothing to drop. */
  reach = 0

  constructor(
    private readonly cells: Cells,
    private readonly scale: Scale,
  ) {}

  weigh(masks: Int32Array): number {
    const { cells } = this
    const { weights, lightest, heaviest } = this.scale
    let solved = 0
    let apart = 0
    let open = 0
    let unsolved = 0
    for (let i = 0; i < cells.length; i++) {
      const mask = masks[cells[i]]
      if ((mask & (mask - 1)) === 0) {
        solved += weights[lightest[mask]]
      } else {
        apart += weights[lightest[mask]]
        open |= mask
        unsolved++
      }
    }
    this.reach = weights[heaviest[open]] - weights[lightest[open]]
    let together = 0
    for (; unsolved > 0; unsolved--) {
      if (open === 0) return TOO_HEAVY
      this.leastButOne = together
      together += weights[lightest[open]]
      open ^= 1 << lightest[open]
    }
    this.solvedWeight = solved
    this.leastApart = apart
    return (this.least = solved + (apart > together ? apart : together))
  }

  /** Drops the digits that would put the segment more than `slack` over its least. */
  trim(candidates: Candidates, slack: number): boolean {
    const { cells } = this
    const { weights, lightest, heaviest } = this.scale
    const room = this.least + slack - this.solvedWeight
    for (let i = 0; i < cells.length; i++) {
      let mask = candidates.masks[cells[i]]
      if ((mask & (mask - 1)) === 0) continue
      const limit = room - Math.max(this.leastApart - weights[lightest[mask]], this.leastButOne)
      if (weights[heaviest[mask]] <= limit) continue
      while (mask !== 0 && weights[heaviest[mask]] > limit) mask ^= 1 << heaviest[mask]
      if (!candidates.keep(cells[i], mask)) return false
    }
    return true
  }
}

function isWithin(candidates: Candidates, segments: Segment[], limit: number): boolean {
  let slack = limit
  for (let i = 0; i < segments.length; i++) slack -= segments[i].weigh(candidates.masks)
  if (slack < 0) return false
  for (let i = 0; i < segments.length; i++) {
    if (slack < segments[i].reach && !segments[i].trim(candidates, slack)) return false
  }
  return true
}

/** The `plus` segments outweigh the `minus` ones by `total`. No digit repeats within a segment. */
export class BoundsRule extends Rule {
  override readonly isDear = true
  private readonly forwards: Segment[]
  private readonly backwards: Segment[]

  constructor(
    plus: Cells[],
    minus: Cells[],
    weights: Weights,
    private readonly total: number,
  ) {
    super([...plus, ...minus].flat())
    const scales = scalesOf(weights)
    const segments = (added: Cells[], taken: Cells[]) => [
      ...added.map((cells) => new Segment(cells, scales.plus)),
      ...taken.map((cells) => new Segment(cells, scales.minus)),
    ]
    this.forwards = segments(plus, minus)
    this.backwards = segments(minus, plus)
  }

  narrow(candidates: Candidates): boolean {
    candidates.steps += 10 + 12 * this.cells.length
    return (
      isWithin(candidates, this.forwards, this.total) &&
      isWithin(candidates, this.backwards, 0 - this.total)
    )
  }
}
