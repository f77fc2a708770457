import { lowestBit } from '@shared/base/bits'
import { range } from '@shared/base/lists'
import type { Cells } from '@shared/board/values'
import { allDigits, type DigitBoard } from '@shared/families/digits/board'
import type { Budget } from '@main/solving/budget'
import { Propagator, type Domains } from '@main/solving/propagator'
import { distinctCages, layoutOf, type DigitLayout } from '../layout'
import type { Peers } from '../peers'

/*
 * Hot-path rules, here and in every `Propagator`: propagation allocates nothing; all that a guess must
 * undo is in `masks`; a rule changes it only through `keep`; cheap reasoning runs dry before any
 * dearer rule is woken.
 */

const UNLIMITED = -1
/** The runs that an optional rule starts with, and earns each time that it finds something. */
const CREDIT = 25
/** Settling that takes more steps than this watches the clock. */
const LONG_SETTLING = 1e6

/** A rule on a board. All have one shape, so V8 need not recompile for each new class of rule. */
interface Watcher {
  readonly rule: Propagator<Candidates>
  readonly queue: Queue
  readonly isThorough: boolean
  isAsleep: boolean
  /** How many more times it may run in vain. */
  credit: number
}

/** Rules that wait to run, oldest first. */
class Queue {
  private readonly watchers: Watcher[] = []
  private head = 0
  private tail = 0

  push(watcher: Watcher): void {
    watcher.isAsleep = false
    this.watchers[this.tail++] = watcher
  }

  pop(): Watcher | null {
    if (this.head === this.tail) return null
    const watcher = this.watchers[this.head++]
    if (this.head === this.tail) this.head = this.tail = 0
    return watcher
  }

  clear(): void {
    while (this.head < this.tail) this.watchers[this.head++].isAsleep = true
    this.head = this.tail = 0
  }
}

/** The digits still open to each cell, as masks with bit d for digit d. */
export class Candidates implements Domains {
  /** A mask for each cell, then a slot for each cage's own use. */
  readonly masks: Int32Array
  readonly layout: DigitLayout
  /** Inner-loop steps since the caller last cleared it. */
  steps = 0
  /** The cells behind the last contradiction. */
  culprits: Cells = []

  private readonly sight: Peers
  private readonly places: number[] = []
  private readonly peers: readonly Cells[]
  private readonly watchersAt: Watcher[][]
  private readonly solved: Int32Array
  private solvedCount = 0
  private readonly changedHouses: Int32Array
  private readonly isHouseChanged: Uint8Array
  private changedCount = 0
  private readonly cheap = new Queue()
  private readonly dear = new Queue()
  private readonly clash = [0, 0]

  constructor(
    readonly board: DigitBoard,
    readonly budget?: Budget,
  ) {
    const { size, cages } = board
    const area = size * size
    this.layout = layoutOf(board)
    this.masks = new Int32Array(area + cages.length).fill(allDigits(size))
    this.sight = this.layout.peers.with(distinctCages(board))
    this.peers = this.sight.lists
    this.watchersAt = range(area).map(() => [])
    this.solved = new Int32Array(area)
    this.changedHouses = new Int32Array(this.layout.houses.length)
    this.isHouseChanged = new Uint8Array(this.layout.houses.length)
  }

  add(rule: Propagator<Candidates>, credit = UNLIMITED): void {
    const { cells, isDear, isThorough } = rule
    const queue = isDear ? this.dear : this.cheap
    const watcher = { rule, queue, isThorough, isAsleep: false, credit }
    for (let i = 0; i < cells.length; i++) this.watchersAt[cells[i]].push(watcher)
    queue.push(watcher)
  }

  /** Adds a rule that only saves search, and so is dropped if it seldom finds anything. */
  addOptional(rule: Propagator<Candidates>): void {
    this.add(rule, CREDIT)
  }

  /** Cuts a cell down to these digits. False if none is left. */
  keep(cell: number, digits: number): boolean {
    const before = this.masks[cell]
    const after = before & digits
    if (after === before) return true
    if (after === 0) return false
    this.masks[cell] = after
    if ((after & (after - 1)) === 0) this.solved[this.solvedCount++] = cell
    const houses = this.layout.housesAt[cell]
    for (let i = 0; i < houses.length; i++) {
      if (this.isHouseChanged[houses[i]] === 1) continue
      this.isHouseChanged[houses[i]] = 1
      this.changedHouses[this.changedCount++] = houses[i]
    }
    const watchers = this.watchersAt[cell]
    for (let i = 0; i < watchers.length; i++)
      if (watchers[i].isAsleep) watchers[i].queue.push(watchers[i])
    this.steps += 6 + watchers.length
    return true
  }

  /** Takes these digits from all the cells. False if one has none left. */
  remove(cells: Cells, digits: number): boolean {
    const { masks } = this
    this.steps += cells.length
    for (let i = 0; i < cells.length; i++)
      if ((masks[cells[i]] & digits) !== 0 && !this.keep(cells[i], ~digits)) return false
    return true
  }

  union(cells: Cells): number {
    let digits = 0
    for (let i = 0; i < cells.length; i++) digits |= this.masks[cells[i]]
    this.steps += cells.length
    return digits
  }

  /** Places hidden singles among cells that must hold these digits. False if they cannot. */
  require(cells: Cells, digits: number): boolean {
    const { masks } = this
    let once = 0
    let twice = 0
    let placed = 0
    for (let i = 0; i < cells.length; i++) {
      const mask = masks[cells[i]]
      twice |= once & mask
      once |= mask
      // Without a branch, which would be guessed wrong half the time.
      placed |= mask & (((mask & (mask - 1)) - 1) >> 31)
    }
    this.steps += 2 * cells.length
    if ((digits & ~once) !== 0) return false
    const hidden = digits & ~twice & ~placed
    for (let i = 0; hidden !== 0 && i < cells.length; i++) {
      const own = masks[cells[i]] & hidden
      if ((own & (own - 1)) !== 0) return false
      if (own !== 0) this.keep(cells[i], own)
    }
    return true
  }

  /** Takes each of these digits from the cells that see all its places among `cells`. */
  mustHold(cells: Cells, digits: number): boolean {
    const { masks, places, sight } = this
    if (cells.length === this.layout.size && digits === allDigits(cells.length))
      return this.require(cells, digits)
    for (; digits !== 0; digits &= digits - 1) {
      const bit = digits & -digits
      let count = 0
      let isPlaced = false
      for (let i = 0; i < cells.length; i++) {
        if ((masks[cells[i]] & bit) !== 0) places[count++] = cells[i]
        isPlaced ||= masks[cells[i]] === bit
      }
      this.steps += cells.length
      if (count === 0) return false
      if (isPlaced) continue
      if (count === 1) this.keep(places[0], bit)
      const peers = this.peers[places[0]]
      this.steps += peers.length
      for (let i = 0; i < peers.length; i++) {
        if ((masks[peers[i]] & bit) === 0) continue
        let seen = 1
        while (seen < count && sight.sees(peers[i], places[seen])) seen++
        if (seen === count && !this.keep(peers[i], ~bit)) return false
      }
    }
    return true
  }

  /** Draws every consequence. False on a contradiction. */
  settle(): boolean {
    while (this.settleUnits()) {
      const watcher = this.cheap.pop() ?? this.dear.pop()
      if (!watcher) return true
      if (this.steps > LONG_SETTLING) this.budget?.checkClock()
      if (!this.run(watcher)) return this.fail(watcher.rule.cells)
    }
    return false
  }

  digits(): number[] {
    return this.peers.map((_, cell) => lowestBit(this.masks[cell]))
  }

  private settleUnits(): boolean {
    const { houses, size } = this.layout
    for (;;) {
      if (this.solvedCount > 0) {
        const cell = this.solved[--this.solvedCount]
        if (!this.remove(this.peers[cell], this.masks[cell])) return this.fail(this.clashOf(cell))
      } else if (this.changedCount > 0) {
        const house = this.changedHouses[--this.changedCount]
        this.isHouseChanged[house] = 0
        if (!this.require(houses[house], allDigits(size))) return this.fail(houses[house])
      } else return true
    }
  }

  private run(watcher: Watcher): boolean {
    watcher.isAsleep = !watcher.isThorough
    const holds = watcher.rule.narrow(this)
    if (watcher.isThorough) watcher.isAsleep = true
    if (watcher.credit === UNLIMITED) return holds
    watcher.credit += !holds || this.changedCount > 0 ? CREDIT : -1
    // What is not asleep is never woken.
    if (watcher.credit === 0) watcher.isAsleep = false
    return holds
  }

  private clashOf(cell: number): Cells {
    const peers = this.peers[cell]
    let i = 0
    while (this.masks[peers[i]] !== this.masks[cell]) i++
    this.clash[0] = cell
    this.clash[1] = peers[i]
    return this.clash
  }

  private fail(culprits: Cells): false {
    this.culprits = culprits
    this.cheap.clear()
    this.dear.clear()
    this.solvedCount = this.changedCount = 0
    this.isHouseChanged.fill(0)
    return false
  }
}
