import type { Unit } from '@shared/board/units'
import {
  allDigits,
  digitClashes,
  type DigitBoard,
  type WholeBoard,
} from '@shared/families/digits/board'
import type { Effect } from '@main/solving/reasoning'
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
    const board: WholeBoard = this.board
    const { digits } = this
    const isPlain = board.cages.length === 0 && board.constraints.length === 0
    return isPlain || digitClashes(board, [...digits]).length === 0
  }
}
