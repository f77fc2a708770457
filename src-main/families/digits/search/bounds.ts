import { lowestBit } from '@shared/base/bits'
import { memoize } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import { Propagator } from '@main/solving/propagator'
import type { Weights } from '../weights'
import type { Candidates } from './candidates'

const TOO_HEAVY = 1 << 24

/** Weights, with the lightest and heaviest digit of every mask. */
interface Scale {
  weights: Int32Array
  lightest: Uint8Array
  heaviest: Uint8Array
}

type Scales = Record<'plus' | 'minus', Scale>

const scalesOf = memoize((weights: Weights): Scales => {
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

/* What `weigh` learns about each segment's unsolved cells, for `trim`. */
const MOST_SEGMENTS = 256
/** The least that they weigh. */
const least = new Int32Array(MOST_SEGMENTS)
/** The same, if they could repeat digits. */
const leastApart = new Int32Array(MOST_SEGMENTS)
/** The least that all but one of them weigh, since they cannot. */
const leastButOne = new Int32Array(MOST_SEGMENTS)
/** With this much slack or more, there is nothing to drop. */
const reach = new Int32Array(MOST_SEGMENTS)

/** The `plus` segments outweigh the `minus` ones by `total`. No digit repeats within a segment. */
export class BoundsPropagator extends Propagator<Candidates> {
  override readonly isDear = true
  /** Where each segment starts in `cells`, and where the last one ends. */
  private readonly starts = [0]
  private readonly added: number
  private readonly scales: Scales

  constructor(
    plus: Cells[],
    minus: Cells[],
    weights: Weights,
    private readonly total: number,
  ) {
    super(([] as Cells).concat(...plus, ...minus))
    let end = 0
    for (const { length } of [...plus, ...minus]) this.starts.push((end += length))
    this.added = plus.length
    this.scales = scalesOf(weights)
  }

  narrow(candidates: Candidates): boolean {
    const { plus, minus } = this.scales
    candidates.steps += 10 + 12 * this.cells.length
    return (
      this.isWithin(candidates, plus, minus, this.total) &&
      this.isWithin(candidates, minus, plus, 0 - this.total)
    )
  }

  private isWithin(candidates: Candidates, first: Scale, second: Scale, slack: number): boolean {
    const { added } = this
    const count = this.starts.length - 1
    for (let i = 0; i < count; i++)
      slack -= this.weigh(candidates.masks, i, i < added ? first : second)
    if (slack < 0) return false
    for (let i = 0; i < count; i++) {
      if (slack < reach[i] && !this.trim(candidates, i, i < added ? first : second, slack))
        return false
    }
    return true
  }

  /** The least that a segment can weigh. */
  private weigh(masks: Int32Array, segment: number, scale: Scale): number {
    const { cells, starts } = this
    const { weights, lightest, heaviest } = scale
    let solved = 0
    let apart = 0
    let open = 0
    let unsolved = 0
    for (let i = starts[segment], end = starts[segment + 1]; i < end; i++) {
      const mask = masks[cells[i]]
      if ((mask & (mask - 1)) === 0) {
        solved += weights[lightest[mask]]
      } else {
        apart += weights[lightest[mask]]
        open |= mask
        unsolved++
      }
    }
    reach[segment] = weights[heaviest[open]] - weights[lightest[open]]
    let together = 0
    for (; unsolved > 0; unsolved--) {
      if (open === 0) return TOO_HEAVY
      leastButOne[segment] = together
      together += weights[lightest[open]]
      open ^= 1 << lightest[open]
    }
    leastApart[segment] = apart
    return solved + (least[segment] = apart > together ? apart : together)
  }

  /** Drops the digits that would put a segment more than `slack` over its least. */
  private trim(candidates: Candidates, segment: number, scale: Scale, slack: number): boolean {
    const { cells, starts } = this
    const { weights, lightest, heaviest } = scale
    for (let i = starts[segment], end = starts[segment + 1]; i < end; i++) {
      let mask = candidates.masks[cells[i]]
      if ((mask & (mask - 1)) === 0) continue
      const others = Math.max(leastApart[segment] - weights[lightest[mask]], leastButOne[segment])
      const limit = least[segment] + slack - others
      if (weights[heaviest[mask]] <= limit) continue
      while (mask !== 0 && weights[heaviest[mask]] > limit) mask ^= 1 << heaviest[mask]
      if (!candidates.keep(cells[i], mask)) return false
    }
    return true
  }
}
