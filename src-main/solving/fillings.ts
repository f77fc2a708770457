import { countBits, hasBit, highestBit } from '@shared/base/bits'
import { range } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import type { Budget } from './budget'
import type { Propagation, Watcher } from './propagation'
import type { Removals } from './reasoning'

/** A rule between a cell and the one at position `at`. Each table has a mask for every value. */
export interface Tie {
  at: number
  /** What the cell may hold, by the value at that position. */
  allowedHere: readonly number[]
  /** What that position may hold, by the cell's value. */
  allowedThere: readonly number[]
}

/** A cell that a filling may narrow, through its ties or through the rules. */
export interface Onlooker {
  cell: number
  ties: Tie[]
}

const SAME = range(31).map((value) => 1 << value)

/** A search that visits more positions than this is given up, and so are the rest in its position. */
const MOST_POSITIONS = 500

/**
 * The ways to fill a few cells under some rules. They are never all listed: one is sought for each
 * value in doubt.
 */
export class Fillings {
  /** The cells themselves, each tied to its own position. */
  readonly own: Onlooker[]
  private known: number[][] = []
  /** For each position, the values that some known way puts there. */
  private readonly support: number[]
  private positions = 0

  /** Rules that look at no other cell are closed, and then a way is kept for as long as it fits. */
  constructor(
    readonly cells: Cells,
    private readonly state: Propagation,
    private readonly rules: readonly Watcher[],
    private readonly isClosed = false,
  ) {
    this.support = cells.map(() => 0)
    this.own = cells.map((cell, at) => ({
      cell,
      ties: [{ at, allowedHere: SAME, allowedThere: SAME }],
    }))
  }

  get isGivenUp(): boolean {
    return this.positions > MOST_POSITIONS
  }

  /** Which of `doubted` each onlooker loses, as it would leave no way. With no way at all, that is everything. */
  losses(
    onlookers: readonly Onlooker[],
    candidates: Int32Array,
    budget: Budget,
    doubted = ~0,
  ): Removals {
    const { cells, state, support } = this
    const unproved = onlookers.map(({ cell }) => candidates[cell] & doubted)
    const note = (way: number[]) => {
      for (let i = 0; i < way.length; i++) support[i] |= 1 << way[i]
      for (let i = 0; i < onlookers.length; i++) {
        const { cell, ties } = onlookers[i]
        let left = candidates[cell] & unproved[i]
        for (let t = 0; left !== 0 && t < ties.length; t++)
          left &= ties[t].allowedHere[way[ties[t].at]]
        unproved[i] ^= left
      }
      state.steps += onlookers.length
      return this.known.push(way) > 0
    }
    const fits = (way: number[]) => way.every((value, i) => hasBit(candidates[cells[i]], value))
    const recalled = this.isClosed ? this.known.filter(fits) : []
    this.known = []
    support.fill(0)
    recalled.forEach(note)

    this.on(candidates, budget, () => {
      const start = state.trail.length
      // If there is no way at all, one search shows it.
      if (recalled.length === 0 && !this.search(budget, note)) return
      state.undo(start)
      onlookers.forEach(({ cell, ties }, i) => {
        for (let left = unproved[i]; (left &= unproved[i]) !== 0;) {
          const value = highestBit(left)
          left ^= 1 << value
          if (!this.isGivenUp) this.positions = 0
          const isPossible =
            ties.every(({ at, allowedThere }) => state.keep(cells[at], allowedThere[value])) &&
            this.search(budget, note, () => hasBit(candidates[cell], value))
          if (isPossible) unproved[i] &= ~(1 << value)
          state.undo(start)
        }
      })
    })
    return onlookers.flatMap(({ cell }, i): Removals => (unproved[i] ? [[cell, unproved[i]]] : []))
  }

  /** Every way, as a value for each cell, unless there are more than `most`. */
  listed(candidates: Int32Array, most: number, budget: Budget): number[][] | undefined {
    const ways: number[][] = []
    this.support.fill(0)
    const isCut = this.on(candidates, budget, () =>
      this.search(budget, (way) => ways.push(way) > most),
    )
    return isCut ? undefined : ways
  }

  /** Works on the candidates themselves, and leaves them as they were. False if the rules cannot be met. */
  private on<T>(candidates: Int32Array, budget: Budget, task: () => T): T | false {
    const { state } = this
    state.masks = candidates
    state.heedOnly(this.rules)
    this.positions = 0
    try {
      return state.settle(budget) && task()
    } finally {
      state.undo(0)
    }
  }

  /** Visits the ways that `isWanted` until `isEnough`, and says whether it stopped early. */
  private search(
    budget: Budget,
    isEnough: (way: number[]) => boolean,
    isWanted?: () => boolean,
  ): boolean {
    const { cells, state } = this
    const { masks } = state
    if (++this.positions > MOST_POSITIONS) return true
    if (!state.settle(budget) || isWanted?.() === false) return false
    let [at, fewest] = [-1, Infinity]
    for (let i = 0; i < cells.length; i++) {
      const count = countBits(masks[cells[i]])
      if (count > 1 && count < fewest) [at, fewest] = [i, count]
    }
    if (at < 0) return isEnough(cells.map((cell) => highestBit(masks[cell])))
    const start = state.trail.length
    for (let left = masks[cells[at]]; left !== 0;) {
      // A value that no way has yet saves a search of its own.
      const choices = left & ~this.support[at] || left
      const bit = choices & -choices
      left ^= bit
      state.keep(cells[at], bit)
      if (this.search(budget, isEnough, isWanted)) return true
      state.undo(start)
    }
    return false
  }
}
