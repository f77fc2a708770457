import { countBits, hasOneBit, highestBit } from '@shared/base/bits'
import type { Cells } from '@shared/board/values'
import type { Budget } from './budget'
import type { Domains, Propagator } from './propagator'
import type { Removals } from './reasoning'

/** A rule between a cell and the one at position `at`. Each table has a mask for every value. */
export interface Tie {
  at: number
  /** What the cell may hold, by the value at that position. */
  allowedHere: readonly number[]
  /** What that position may hold, by the cell's value. */
  allowedThere: readonly number[]
}

/** A cell outside, which a filling narrows through its ties. */
export interface Onlooker {
  cell: number
  ties: Tie[]
}

/** A search that visits more positions than this is given up, and so are the rest in its position. */
const MOST_POSITIONS = 500
const STEPS_PER_WORK = 60

/**
 * The ways to fill a few cells under some rules. They are never all listed: one is sought for each
 * value in doubt, and is kept for as long as it fits.
 */
export class Fillings implements Domains {
  readonly masks: Int32Array
  steps = 0
  budget?: Budget
  private readonly watchers: Propagator[][] = []
  private readonly due = new Set<Propagator>()
  private readonly rivalsAt: Cells[] = []
  private readonly settled: number[] = []
  /** For each position, the values that some known way puts there. */
  private readonly support: number[]
  private known: number[][] = []
  private positions = 0

  constructor(
    readonly cells: Cells,
    private readonly propagators: readonly Propagator[],
    differ: (a: number, b: number) => boolean,
  ) {
    this.masks = new Int32Array(Math.max(...cells) + 1)
    this.support = cells.map(() => 0)
    for (const cell of cells) {
      this.watchers[cell] = propagators.filter((each) => each.cells.includes(cell))
      this.rivalsAt[cell] = cells.filter((other) => differ(cell, other))
    }
  }

  keep(cell: number, values: number): boolean {
    const before = this.masks[cell]
    if ((before & ~values) === 0) return true
    const after = (this.masks[cell] &= values)
    if (hasOneBit(after)) this.settled.push(cell)
    for (const each of this.watchers[cell]) this.due.add(each)
    return after !== 0
  }

  mustHold(): boolean {
    return true
  }

  /** What the cells lose because no way has it. With no way at all, that is everything. */
  losses(candidates: Int32Array, budget: Budget): Removals {
    const { cells, support } = this
    this.recall(candidates, budget)
    const removed: Removals = []
    cells.forEach((cell, i) => {
      let lost = 0
      for (let left = candidates[cell]; (left &= ~support[i] & ~lost) !== 0;) {
        const bit = left & -left
        left ^= bit
        if (!this.has(candidates, budget, () => this.keep(cell, bit))) lost |= bit
      }
      if (lost) removed.push([cell, lost])
    })
    return removed
  }

  /** What cells outside lose because it would leave no way. */
  lossesOf(onlookers: readonly Onlooker[], candidates: Int32Array, budget: Budget): Removals {
    this.recall(candidates, budget)
    const removed: Removals = []
    for (const { cell, ties } of onlookers) {
      let [left, lost] = [hasOneBit(candidates[cell]) ? 0 : candidates[cell], 0]
      for (let seen = 0; left !== 0;) {
        if (seen < this.known.length) {
          const way = this.known[seen++]
          let allowed = ~0
          for (let i = 0; i < ties.length; i++) allowed &= ties[i].allowedHere[way[ties[i].at]]
          left &= ~allowed
          continue
        }
        const value = highestBit(left)
        left ^= 1 << value
        if (!this.suits(ties, value, candidates, budget)) lost |= 1 << value
      }
      if (lost) removed.push([cell, lost])
    }
    budget.spend(onlookers.length / 8)
    return removed
  }

  /** Whether a cell, inside or out, may have this value. True if that was too hard to tell. */
  allows({ cell, ties }: Onlooker, value: number, candidates: Int32Array, budget: Budget): boolean {
    this.positions = 0
    return this.cells.includes(cell)
      ? this.has(candidates, budget, () => this.keep(cell, 1 << value))
      : this.suits(ties, value, candidates, budget)
  }

  /** Every way, as a value for each cell, unless there are more than `most`. */
  listed(candidates: Int32Array, most: number, budget: Budget): number[][] | undefined {
    const ways: number[][] = []
    this.start(candidates, budget)
    return this.search(() => ways.push(this.way()) > most) ? undefined : ways
  }

  private suits(ties: Tie[], value: number, candidates: Int32Array, budget: Budget): boolean {
    return this.has(candidates, budget, () =>
      ties.every(({ at, allowedThere }) => this.keep(this.cells[at], allowedThere[value])),
    )
  }

  /** Forgets the ways that no longer fit. */
  private recall(candidates: Int32Array, budget: Budget): void {
    const { cells, support, known } = this
    budget.spend(1 + (known.length * cells.length) / STEPS_PER_WORK)
    support.fill(0)
    this.known = []
    this.positions = 0
    for (const way of known)
      if (way.every((value, i) => (candidates[cells[i]] >> value) & 1)) this.note(way)
  }

  private note(way: number[]): boolean {
    for (let i = 0; i < way.length; i++) this.support[i] |= 1 << way[i]
    return this.known.push(way) > 0
  }

  private way(): number[] {
    return this.cells.map((cell) => highestBit(this.masks[cell]))
  }

  private start(candidates: Int32Array, budget: Budget): void {
    this.budget = budget
    this.positions = this.settled.length = 0
    for (const each of this.propagators) this.due.add(each)
    for (const cell of this.cells)
      if (hasOneBit((this.masks[cell] = candidates[cell]))) this.settled.push(cell)
  }

  private has(candidates: Int32Array, budget: Budget, narrow: () => boolean): boolean {
    if (this.positions > MOST_POSITIONS) return true
    this.start(candidates, budget)
    const isFound = narrow() && this.search(() => this.note(this.way()))
    budget.spend(this.positions / 2 + this.steps / STEPS_PER_WORK)
    this.steps = 0
    return isFound
  }

  private settle(): boolean {
    const { due, settled, masks } = this
    for (;;) {
      for (let cell; (cell = settled.pop()) !== undefined;)
        for (const rival of this.rivalsAt[cell]) if (!this.keep(rival, ~masks[cell])) return false
      const [next] = due
      if (!next) return true
      due.delete(next)
      if (!next.narrow(this)) return false
    }
  }

  /** Visits ways until `isEnough`, and says whether it stopped early. */
  private search(isEnough: () => boolean): boolean {
    const { cells, masks, support } = this
    if (++this.positions > MOST_POSITIONS) return true
    if (!this.settle()) return false
    let [at, fewest] = [-1, Infinity]
    for (let i = 0; i < cells.length; i++) {
      const count = countBits(masks[cells[i]])
      if (count > 1 && count < fewest) [at, fewest] = [i, count]
    }
    if (at < 0) return isEnough()
    const before = cells.map((cell) => masks[cell])
    for (let left = before[at]; left !== 0;) {
      // A value that no way has yet saves a search of its own.
      const choices = left & ~support[at] || left
      const bit = choices & -choices
      left ^= bit
      this.keep(cells[at], bit)
      if (this.search(isEnough)) return true
      for (let i = 0; i < cells.length; i++) masks[cells[i]] = before[i]
      this.due.clear()
      this.settled.length = 0
    }
    return false
  }
}
