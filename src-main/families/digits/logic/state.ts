import { hasOneBit, lowestBit } from '@shared/base/bits'
import { cellName, square } from '@shared/base/grid'
import { ascending, filled } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import type { Unit } from '@shared/board/units'
import type { Cells } from '@shared/board/values'
import { allDigits, digitClashes, type DigitBoard } from '@shared/families/digits/board'
import type { Figure, Group } from '@shared/puzzles/logic'
import type { Effect, Removals } from '@main/solving/reasoning'
import { geometryOf, type Geometry } from './geometry'

/** A KenKen or Sudoku part of the way through being solved, with every pencil mark in. */
export class DigitState {
  readonly size: number
  /** Bit d for digit d. A filled cell keeps the bit of its digit. */
  readonly candidates: Int32Array
  /** The digit written in each cell, or 0. One candidate is not a digit until a step places it. */
  readonly digits: Uint8Array
  readonly geometry: Geometry
  /** The units that hold every digit. */
  readonly houses: readonly Unit[]
  readonly peers: readonly (readonly number[])[]
  /** Whether some cell has lost all its candidates. */
  isBroken = false
  /** Changes whenever the position does. */
  version = 0
  /** What `perState` has worked out. */
  readonly derived = new Map<unknown, unknown>()
  private unfilled: number

  constructor(readonly board: DigitBoard) {
    const { size, givens } = board
    this.size = size
    this.geometry = geometryOf(board)
    this.houses = this.geometry.houses
    this.peers = this.geometry.peers.lists
    this.candidates = new Int32Array(size * size).fill(allDigits(size))
    this.digits = new Uint8Array(size * size)
    this.unfilled = size * size
    givens.forEach((digit, cell) => digit && this.place(cell, digit))
  }

  sees(a: number, b: number): boolean {
    return this.geometry.peers.sees(a, b)
  }

  /** What those of `cells` that still have any of `digits` would lose. */
  removalsFrom(cells: Cells, digits: number): Removals {
    return this.holdersOf(cells, digits).map((cell) => [cell, this.candidates[cell] & digits])
  }

  /** What is lost by the cells that see every one of `holders`. A what-if has its own candidates. */
  removalsSeeing(holders: Cells, digits: number, candidates = this.candidates): Removals {
    const removed: Removals = []
    for (const cell of this.peers[holders[0]]) {
      const lost = candidates[cell] & digits
      if (lost === 0) continue
      let seen = 1
      while (seen < holders.length && this.sees(cell, holders[seen])) seen++
      if (seen === holders.length) removed.push([cell, lost])
    }
    return removed
  }

  /** For each digit, a mask of the positions among `cells` where it is still pencilled in. */
  placesIn(cells: Cells): number[] {
    const places = filled(this.size + 1, 0)
    for (let i = 0; i < cells.length; i++) {
      if (this.digits[cells[i]] !== 0) continue
      for (let mask = this.candidates[cells[i]]; mask !== 0; mask &= mask - 1)
        places[lowestBit(mask)] |= 1 << i
    }
    return places
  }

  openIn(cells: Cells): number[] {
    return cells.filter((cell) => !hasOneBit(this.candidates[cell]))
  }

  /** Those of `cells` that may hold any of `digits`. */
  holdersOf(cells: Cells, digits: number): number[] {
    return cells.filter((cell) => this.candidates[cell] & digits)
  }

  /** For a figure: whichever of `digits` these cells have. */
  marksOf(cells: Cells, digits: number, group: Group = 0): NonNullable<Figure['marked']> {
    return this.removalsFrom(cells, digits).map(([cell, held]) => [cell, held, group])
  }

  /** Such as r3c5. */
  spot(cell: number): string {
    return cellName(square(this.size), cell)
  }

  spots(cells: Cells, conjunction?: string): string {
    const names = cells.map((cell) => this.spot(cell))
    return listed(names, conjunction)
  }

  losers(removed: Removals): string {
    return this.spots(ascending(removed.map(([cell]) => cell)))
  }

  /** Writes a digit in, and takes it from the cell's peers. A constraint's are left to its own step. */
  place(cell: number, digit: number): void {
    const { lists } = this.geometry.plainPeers
    const bit = 1 << digit
    if (this.digits[cell] === 0) this.unfilled--
    this.digits[cell] = digit
    this.remove(cell, ~bit)
    const peers = lists[cell]
    for (let i = 0; i < peers.length; i++) this.remove(peers[i], bit)
  }

  remove(cell: number, digits: number): void {
    this.version++
    if ((this.candidates[cell] &= ~digits) === 0) this.isBroken = true
  }

  apply({ placed, removed }: Effect): void {
    if (removed) for (const [cell, digits] of removed) this.remove(cell, digits)
    if (placed) for (const [cell, digit] of placed) this.place(cell, digit)
  }

  isOver(): boolean {
    return this.isBroken || this.unfilled === 0
  }

  isSolved(): boolean {
    if (this.isBroken || this.unfilled > 0) return false
    const { board, digits } = this
    const isPlain = board.cages.length === 0 && board.constraints.length === 0
    return isPlain || digitClashes(board, [...digits]).length === 0
  }
}

/** Works something out once for each state. A weak map would slow the collector, as generators make thousands. */
export function perState<V>(compute: (state: DigitState) => V): (state: DigitState) => V {
  return (state) => {
    if (!state.derived.has(compute)) state.derived.set(compute, compute(state))
    return state.derived.get(compute) as V
  }
}
