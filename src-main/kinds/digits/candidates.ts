import { lowestBit } from '@shared/bits'
import { allDigits, type DigitBoard } from '@shared/kinds/digits/board'
import { range } from '@shared/lists'
import { layoutOf, type Cells, type Layout } from './layout'

/*
 * Hot-path rules, here and in every `Rule`: propagation allocates nothing; all that a guess must
 * undo is in `masks`; a rule changes it only through `keep`; cheap reasoning runs dry before any
 * dearer rule is woken.
 */

const UNLIMITED = -1
/** The runs that an optional rule starts with, and earns each time that it finds something. */
const CREDIT = 25

/** Reasoning over some cells. Once they all have one digit, it must hold exactly or fail. */
export abstract class Rule {
  isQueued = false
  /** A dear rule waits until all the others have run dry. */
  readonly isDear: boolean = false
  /** How many more times it may run in vain. Only a rule that the others imply has a limit. */
  credit = UNLIMITED
  constructor(readonly cells: Cells) {}
  /** False on a contradiction. */
  abstract narrow(candidates: Candidates): boolean
}

/** Rules that wait to run, oldest first. */
class Queue {
  private readonly rules: Rule[] = []
  private head = 0
  private tail = 0

  push(rule: Rule): void {
    rule.isQueued = true
    this.rules[this.tail++] = rule
  }

  pop(): Rule | null {
    if (this.head === this.tail) return null
    const rule = this.rules[this.head++]
    if (this.head === this.tail) this.head = this.tail = 0
    rule.isQueued = false
    return rule
  }
}

/** The digits still open to each cell, as masks with bit d for digit d. */
export class Candidates {
  /** A mask for each cell, then a slot for each clue's own use. */
  readonly masks: Int32Array
  readonly layout: Layout
  /** Inner-loop steps since the caller last cleared it. */
  steps = 0
  /** The cells behind the last contradiction. */
  culprits: Cells = []

  private readonly peers: Cells[]
  private readonly rulesAt: Rule[][]
  private readonly solved: Int32Array
  private solvedCount = 0
  private readonly changedHouses: Int32Array
  private readonly isHouseChanged: Uint8Array
  private changedCount = 0
  private readonly cheap = new Queue()
  private readonly dear = new Queue()
  private readonly clash = [0, 0]

  constructor({ size, units, clues }: DigitBoard) {
    const area = size * size
    this.layout = layoutOf(units)
    this.masks = new Int32Array(area + clues.length).fill(allDigits(size))
    this.peers = [...this.layout.peers]
    for (const { cells, distinct } of clues) {
      for (const cell of distinct ? cells : []) {
        const unseen = cells.filter((other) => other !== cell && !this.layout.sees(cell, other))
        if (unseen.length > 0) this.peers[cell] = this.peers[cell].concat(unseen)
      }
    }
    this.rulesAt = range(area).map(() => [])
    this.solved = new Int32Array(area)
    this.changedHouses = new Int32Array(units.length)
    this.isHouseChanged = new Uint8Array(units.length)
  }

  add(rule: Rule): void {
    for (const cell of rule.cells) this.rulesAt[cell].push(rule)
    this.enqueue(rule)
  }

  /** Adds a rule that only saves search, and so is dropped if it seldom finds anything. */
  addOptional(rule: Rule): void {
    rule.credit = CREDIT
    this.add(rule)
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
    const rules = this.rulesAt[cell]
    for (let i = 0; i < rules.length; i++) if (!rules[i].isQueued) this.enqueue(rules[i])
    this.steps += 6 + rules.length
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
      if ((mask & (mask - 1)) === 0) placed |= mask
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

  /** Draws every consequence. False on a contradiction. */
  settle(): boolean {
    const { houses, size } = this.layout
    for (;;) {
      if (this.solvedCount > 0) {
        const cell = this.solved[--this.solvedCount]
        if (!this.remove(this.peers[cell], this.masks[cell])) return this.fail(this.clashOf(cell))
      } else if (this.changedCount > 0) {
        const house = this.changedHouses[--this.changedCount]
        this.isHouseChanged[house] = 0
        if (!this.require(houses[house], allDigits(size))) return this.fail(houses[house])
      } else {
        const rule = this.cheap.pop() ?? this.dear.pop()
        if (!rule) return true
        const holds = rule.narrow(this)
        if (rule.credit !== UNLIMITED) this.review(rule, !holds || this.changedCount > 0)
        if (!holds) return this.fail(rule.cells)
      }
    }
  }

  digits(): number[] {
    return this.peers.map((_, cell) => lowestBit(this.masks[cell]))
  }

  private review(rule: Rule, wasFruitful: boolean): void {
    rule.credit += wasFruitful ? CREDIT : -1
    // A rule that seems to be waiting already is never woken.
    if (rule.credit === 0) rule.isQueued = true
  }

  private enqueue(rule: Rule): void {
    ;(rule.isDear ? this.dear : this.cheap).push(rule)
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
    while (this.cheap.pop() ?? this.dear.pop());
    this.solvedCount = this.changedCount = 0
    this.isHouseChanged.fill(0)
    return false
  }
}
