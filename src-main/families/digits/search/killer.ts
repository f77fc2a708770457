import { lowestBit } from '@shared/base/bits'
import type { Cells } from '@shared/board/values'
import { allDigits, type DigitBoard } from '@shared/families/digits/board'
import { distinctCages, layoutOf } from '../layout'
import { balancesOf, lengthOf, type Balance } from './counting'
import { LARGEST_DIGIT } from './digit-sets'
import { KillerSets, type KillerBoard, type KillerSet } from './killer-sets'
import { KillerSum } from './killer-sum'

/*
 * Propagation for the long proofs of killer Sudoku, three times as quick as `Candidates`. The rules
 * that wait to run are bits of four words: houses, two of sets that all differ, and other sums.
 */

const WORD = 32
const WORDS_OF_CELLS = 3
const LONGEST_SUM = 10
/** In the units of `Candidates.steps`. */
const STEPS_PER_SETTLING = 800
/** Of the other sums, those nearest a bound are kept. A cell more counts as this much further. */
const LENGTH_COST = 0.5

export function suitsKiller(board: DigitBoard): boolean {
  const { size, cages } = board
  const { houses, primitives } = layoutOf(board)
  const isPlain =
    primitives.length === 0 && cages.every(({ op, distinct }) => distinct && op === '+')
  return (
    isPlain &&
    size <= LARGEST_DIGIT &&
    houses.length <= WORD &&
    cages.length > 0 &&
    cages.length <= 2 * WORD
  )
}

export class KillerCandidates implements KillerBoard {
  culprits: ArrayLike<number> = []
  steps = 0
  private readonly size: number
  private readonly houses: readonly Cells[]
  private readonly houseCells: Uint8Array
  private readonly peers: Uint8Array
  private readonly peerStarts: Int32Array
  /** For each cell, its peers again, as bits. */
  private readonly seers: Int32Array
  private readonly sets: KillerSets
  private readonly sums: KillerSum[]
  /** For each cell, the four words of the rules that it is in. */
  private readonly wakes: Int32Array
  private readonly solved: Uint8Array
  private solvedCount = 0
  private dueHouses = 0
  private dueSets = 0
  private dueLaterSets = 0
  private dueSums = 0
  private readonly clash = [0, 0]

  /** No solved cell's digit may be left among its peers in `masks`. */
  constructor(
    board: DigitBoard,
    readonly masks: Int32Array,
  ) {
    const { houses, peers } = layoutOf(board)
    const sight = peers.with(distinctCages(board))
    const area = (this.size = board.size) ** 2
    this.houses = houses
    this.houseCells = Uint8Array.from(houses.flat())
    this.peers = Uint8Array.from(sight.lists.flat())
    this.peerStarts = new Int32Array(area + 1)
    this.seers = new Int32Array(WORDS_OF_CELLS * area)
    sight.lists.forEach((list, cell) => {
      this.peerStarts[cell + 1] = this.peerStarts[cell] + list.length
      for (const peer of list) this.seers[WORDS_OF_CELLS * cell + (peer >> 5)] |= 1 << peer
    })
    this.solved = new Uint8Array(area + 1)

    const derived = balancesOf(board, LONGEST_SUM).sort((a, b) => lengthOf(a) - lengthOf(b))
    const isSet = ({ plus, minus }: Balance) => minus.length === 0 && sight.allDiffer(plus)
    const sets: KillerSet[] = [
      ...board.cages.map(({ cells, target }) => ({ cells, total: target })),
      ...derived.filter(isSet).map(({ plus, totals }) => ({ cells: plus, total: totals[0] })),
    ]
    this.sets = new KillerSets(this, sets.slice(0, 2 * WORD))
    this.sums = derived
      .filter((balance) => !isSet(balance))
      .map((balance) => new KillerSum(balance, balance.totals[0], sight))
      .map((sum) => ({ sum, rank: sum.slack(masks) + LENGTH_COST * sum.cells.length }))
      .sort((a, b) => a.rank - b.rank)
      .slice(0, WORD)
      .map(({ sum }) => sum)

    this.wakes = new Int32Array(4 * area)
    const watch = (cells: Iterable<number>, rule: number) => {
      for (const cell of cells) this.wakes[4 * cell + (rule >> 5)] |= 1 << rule
    }
    houses.forEach(watch)
    this.sets.all.forEach(({ cells }, i) => watch(cells, WORD + i))
    this.sums.forEach(({ cells }, i) => watch(cells, 3 * WORD + i))
    for (let cell = 0; cell < area; cell++) this.wake(cell)
  }

  keep(cell: number, digits: number): boolean {
    const before = this.masks[cell]
    const after = before & digits
    if (after === before) return true
    if (after === 0) return false
    this.masks[cell] = after
    if ((after & (after - 1)) === 0) this.solved[this.solvedCount++] = cell
    this.wake(cell)
    return true
  }

  lock(cells: Uint8Array, count: number, digits: number): boolean {
    const { masks, seers } = this
    for (; digits !== 0; digits &= digits - 1) {
      const bit = digits & -digits
      let first = -1
      let second = -1
      let third = -1
      for (let i = 0; i < count; i++) {
        const lacks = ((masks[cells[i]] & bit) - 1) >> 31
        first &= seers[WORDS_OF_CELLS * cells[i]] | lacks
        second &= seers[WORDS_OF_CELLS * cells[i] + 1] | lacks
        third &= seers[WORDS_OF_CELLS * cells[i] + 2] | lacks
      }
      const hasPlace = third !== -1
      if (
        !hasPlace ||
        !this.strike(0, first, bit) ||
        !this.strike(WORD, second, bit) ||
        !this.strike(2 * WORD, third, bit)
      )
        return false
    }
    return true
  }

  /** Draws every consequence. False on a contradiction. */
  settle(): boolean {
    const { sets, sums } = this
    this.steps += STEPS_PER_SETTLING
    for (;;) {
      if (this.solvedCount > 0) {
        if (!this.clearPeers(this.solved[--this.solvedCount])) return this.fail(this.clash)
      } else if ((this.dueSets | this.dueLaterSets) !== 0) {
        const set =
          this.dueSets !== 0 ? lowestBit(this.dueSets) : WORD + lowestBit(this.dueLaterSets)
        if (!sets.narrow(set)) return this.fail(sets.all[set].cells)
        // Only cells that it solved need it to look again.
        if (this.solvedCount > 0) continue
        if (set < WORD) this.dueSets &= ~(1 << set)
        else this.dueLaterSets &= ~(1 << set)
      } else if (this.dueHouses !== 0) {
        const house = lowestBit(this.dueHouses)
        this.dueHouses &= this.dueHouses - 1
        if (!this.placeSingles(house)) return this.fail(this.houses[house])
      } else if (this.dueSums !== 0) {
        const sum = lowestBit(this.dueSums)
        if (!sums[sum].narrow(this)) return this.fail(sums[sum].cells)
        this.dueSums &= ~(1 << sum)
      } else return true
    }
  }

  private strike(offset: number, cells: number, bit: number): boolean {
    for (; cells !== 0; cells &= cells - 1)
      if (!this.keep(offset + lowestBit(cells), ~bit)) return false
    return true
  }

  private wake(cell: number): void {
    const { wakes } = this
    this.dueHouses |= wakes[4 * cell]
    this.dueSets |= wakes[4 * cell + 1]
    this.dueLaterSets |= wakes[4 * cell + 2]
    this.dueSums |= wakes[4 * cell + 3]
  }

  private clearPeers(cell: number): boolean {
    const { masks, peers, solved } = this
    const bit = masks[cell]
    for (let i = this.peerStarts[cell], end = this.peerStarts[cell + 1]; i < end; i++) {
      const peer = peers[i]
      if ((masks[peer] & bit) === 0) continue
      const left = (masks[peer] ^= bit)
      if (left === 0) {
        this.clash[0] = cell
        this.clash[1] = peer
        return false
      }
      solved[this.solvedCount] = peer
      this.solvedCount += ((left & (left - 1)) - 1) >>> 31
      this.wake(peer)
    }
    return true
  }

  private placeSingles(house: number): boolean {
    const { masks, houseCells, size } = this
    const start = house * size
    let once = 0
    let twice = 0
    let placed = 0
    for (let i = start; i < start + size; i++) {
      const mask = masks[houseCells[i]]
      twice |= once & mask
      once |= mask
      placed |= mask & (((mask & (mask - 1)) - 1) >> 31)
    }
    const hidden = once & ~twice & ~placed
    for (let i = start; hidden !== 0 && i < start + size; i++) {
      const own = masks[houseCells[i]] & hidden
      if ((own & (own - 1)) !== 0) return false
      if (own !== 0) this.keep(houseCells[i], own)
    }
    return once === allDigits(size)
  }

  private fail(culprits: ArrayLike<number>): false {
    this.culprits = culprits
    this.solvedCount = this.dueHouses = this.dueSets = this.dueLaterSets = this.dueSums = 0
    return false
  }
}
