import { lowestBit } from '@shared/base/bits'
import type { Cells } from '@shared/board/values'
import { allDigits } from '@shared/families/digits/board'
import type { Budget } from '@main/solving/budget'
import type { Domains, Propagator } from '@main/solving/propagator'
import type { Peers } from '../peers'

/*
 * Hot-path rules, here and in every `Propagator`: propagation allocates nothing; all that a guess must
 * undo is in `masks`; a rule changes it only through `keep`. The rules that wait to run are bits, and
 * the lowest runs first.
 */

export type Rule = Propagator<Candidates>

/** The steps that an optional rule may take at first, and those that it earns by what it finds. */
const CREDIT = { start: 4000, narrowing: 1000, contradiction: 4000 }
const UNLIMITED = -1
/** Settling that takes more steps than this watches the clock. */
const LONG_SETTLING = 1e6

/** The digits still open to each cell, as masks with bit d for digit d. */
export class Candidates implements Domains {
  /** Inner-loop steps since the caller last cleared it. */
  steps = 0
  /** The cells behind the last contradiction. */
  culprits: Cells = []

  private rules: Rule[] = []
  /** For each rule, how many more steps it may take in vain. */
  private credits: number[] = []
  private readonly optional = new Set<Rule>()
  private words = 0
  private due = new Int32Array(0)
  /** For each cell, the words of the rules that it is in. */
  private wakes = new Int32Array(0)
  private changes = 0
  private readonly solved: Int32Array
  private solvedCount = 0
  private readonly clash = [0, 0]
  private readonly peerCells: Uint8Array
  private readonly peerStarts: Int32Array
  private readonly peerBits: Int32Array
  private readonly cellWords: number
  private readonly places: Uint8Array

  /** `masks` has one for each cell, and then a slot for each cage's own use. */
  constructor(
    readonly masks: Int32Array,
    readonly size: number,
    readonly peers: Peers,
    readonly budget?: Budget,
  ) {
    this.places = new Uint8Array(size * size + 1)
    masks.fill(allDigits(size))
    this.solved = new Int32Array(size * size + 1)
    ;({ cells: this.peerCells, starts: this.peerStarts, bits: this.peerBits } = peers.packed)
    this.cellWords = this.peerBits.length / size ** 2
  }

  /** An `optional` rule only saves search, and so is dropped if it seldom finds anything. */
  add(needed: readonly Rule[], optional: readonly Rule[] = []): void {
    for (const rule of optional) this.optional.add(rule)
    const all = [...this.rules.filter((_, i) => this.credits[i] !== 0), ...needed, ...optional]
    const rules = (this.rules = [
      ...all.filter(({ isDear }) => !isDear),
      ...all.filter(({ isDear }) => isDear),
    ])
    this.credits = rules.map((rule) => (this.optional.has(rule) ? CREDIT.start : UNLIMITED))
    const words = (this.words = (rules.length + 31) >> 5)
    this.due = new Int32Array(words)
    this.wakes = new Int32Array(words * this.size ** 2)
    rules.forEach(({ cells }, i) => {
      this.due[i >> 5] |= 1 << i
      for (let c = 0; c < cells.length; c++) this.wakes[words * cells[c] + (i >> 5)] |= 1 << i
    })
  }

  /** Cuts a cell down to these digits. False if none is left. */
  keep(cell: number, digits: number): boolean {
    const before = this.masks[cell]
    const after = before & digits
    if (after === before) return true
    if (after === 0) return false
    this.change(cell, after)
    return true
  }

  /** Takes these digits from all the cells. False if one has none left. */
  remove(cells: Cells, digits: number): boolean {
    this.steps += cells.length
    for (let i = 0; i < cells.length; i++) if (!this.keep(cells[i], ~digits)) return false
    return true
  }

  union(cells: Cells): number {
    let digits = 0
    for (let i = 0; i < cells.length; i++) digits |= this.masks[cells[i]]
    this.steps += cells.length
    return digits
  }

  /** Places each of these digits that has one place among the first `count` cells, and takes it from the cells that see all its places. */
  mustHold(cells: Cells, digits: number, count = cells.length): boolean {
    const { masks, places, peerBits, cellWords } = this
    for (; digits !== 0; digits &= digits - 1) {
      const bit = digits & -digits
      let found = 0
      for (let i = 0; i < count; i++) if ((masks[cells[i]] & bit) !== 0) places[found++] = cells[i]
      this.steps += count + cellWords * found
      if (found < 2) {
        if (found === 0) return false
        this.keep(places[0], bit)
        continue
      }
      for (let word = 0; word < cellWords; word++) {
        let seers = -1
        for (let i = 0; i < found; i++) seers &= peerBits[cellWords * places[i] + word]
        for (; seers !== 0; seers &= seers - 1)
          if (!this.keep(32 * word + lowestBit(seers), ~bit)) return false
      }
    }
    return true
  }

  /** Draws every consequence. False on a contradiction. */
  settle(): boolean {
    const { due, words, rules, credits } = this
    for (;;) {
      while (this.solvedCount > 0)
        if (!this.clearPeers(this.solved[--this.solvedCount])) return this.fail(this.clash)
      let word = 0
      while (word < words && due[word] === 0) word++
      if (word === words) return true
      if (this.steps > LONG_SETTLING) this.budget?.checkClock()
      const bit = due[word] & -due[word]
      const index = 32 * word + lowestBit(bit)
      const { changes, steps } = this
      due[word] ^= bit
      const holds = rules[index].narrow(this)
      // Only a cell that it has solved needs it to look again.
      if (this.solvedCount === 0) due[word] &= ~bit
      if (credits[index] !== UNLIMITED) {
        const earned = holds ? +(this.changes !== changes) * CREDIT.narrowing : CREDIT.contradiction
        this.pay(index, earned - (this.steps - steps))
      }
      if (!holds) return this.fail(rules[index].cells)
    }
  }

  private change(cell: number, mask: number): void {
    const { due, wakes, words } = this
    this.masks[cell] = mask
    // Without a branch, which would be guessed wrong half the time.
    this.solved[this.solvedCount] = cell
    this.solvedCount += ((mask & (mask - 1)) - 1) >>> 31
    for (let word = 0, at = words * cell; word < words; word++) due[word] |= wakes[at + word]
    this.changes = (this.changes + 1) & 0xffff
    this.steps += 6
  }

  private clearPeers(cell: number): boolean {
    const { masks, places, peerCells, peerStarts } = this
    const bit = masks[cell]
    this.steps += 20
    let count = 0
    for (let i = peerStarts[cell], end = peerStarts[cell + 1]; i < end; i++) {
      places[count] = peerCells[i]
      count += -(masks[peerCells[i]] & bit) >>> 31
    }
    for (let i = 0; i < count; i++) {
      const peer = places[i]
      const mask = masks[peer]
      if (mask === bit) {
        this.clash[0] = cell
        this.clash[1] = peer
        return false
      }
      this.change(peer, mask ^ bit)
    }
    return true
  }

  private pay(index: number, gain: number): void {
    if ((this.credits[index] = Math.max(this.credits[index] + gain, 0)) > 0) return
    for (let at = index >> 5; at < this.wakes.length; at += this.words)
      this.wakes[at] &= ~(1 << index)
  }

  private fail(culprits: Cells): false {
    this.culprits = culprits
    this.solvedCount = 0
    for (let word = 0; word < this.words; word++) this.due[word] = 0
    return false
  }
}
