import { bitsOf, countBits } from '@shared/base/bits'
import { cellName } from '@shared/base/grid'
import { groupBy } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import { regionName } from '@shared/board/regions'
import type { Cells } from '@shared/board/values'
import { allDigits } from '@shared/families/digits/board'
import type { Effect, Removals } from '@main/solving/reasoning'
import type { SupposingWording } from '@main/solving/rule-trial'
import type { NumberingGenre } from './genre'
import type { Layout } from './layout'

/** A board part of the way through being solved, with every pencil mark in. */
export class NumberState implements SupposingWording {
  readonly candidates: Int32Array
  /** The digit written in each cell, or 0. One candidate is not a digit until a step places it. */
  readonly digits: Uint8Array
  /** For each region, how many of its cells have no digit yet. */
  readonly unfilled: Uint8Array
  /** For each region, how often its candidates have changed. */
  readonly versions: Int32Array
  isBroken: boolean
  left = 0

  constructor(
    readonly layout: Layout,
    readonly genre: NumberingGenre,
  ) {
    const { start, regions, board } = layout
    this.candidates = start.slice()
    this.digits = new Uint8Array(start.length)
    this.unfilled = Uint8Array.from(regions, ({ length }) => length)
    this.versions = new Int32Array(regions.length).fill(1)
    this.isBroken = start.includes(0)
    for (const cells of regions) this.left += cells.length
    for (const cell of regions.flat()) if (board.givens[cell]) this.place(cell, board.givens[cell])
  }

  apply({ placed = [], removed = [] }: Effect): void {
    for (const [cell, digits] of removed) this.remove(cell, digits)
    for (const [cell, digit] of placed) this.place(cell, digit)
  }

  /** Writes a digit in, and takes it from its region and from the cells that are too close. */
  private place(cell: number, digit: number): void {
    const { regions, regionAt, reach } = this.layout
    if (this.digits[cell] === 0 && regionAt[cell] >= 0) {
      this.left--
      this.unfilled[regionAt[cell]]--
    }
    this.digits[cell] = digit
    this.remove(cell, ~(1 << digit))
    for (const other of regions[regionAt[cell]] ?? [])
      if (other !== cell) this.remove(other, 1 << digit)
    for (const other of reach[digit]?.[cell] ?? []) this.remove(other, 1 << digit)
  }

  private remove(cell: number, digits: number): void {
    if ((this.candidates[cell] & digits) === 0) return
    this.versions[this.layout.regionAt[cell]]++
    if ((this.candidates[cell] &= ~digits) === 0) this.isBroken = true
  }

  spots(cells: Cells, conjunction?: string): string {
    return listed(
      cells.map((cell) => cellName(this.layout.board, cell)),
      conjunction,
    )
  }

  nameOfCell(cell: number): string {
    return cellName(this.layout.board, cell)
  }

  nameOf([cell]: Cells): string {
    const { board } = this.layout
    return regionName(board, board.regions[cell] ?? 0)
  }

  outcome(removed: Removals): string {
    return [...groupBy(removed, ([, lost]) => lost)]
      .map(
        ([lost, alike]) =>
          `${this.spots(alike.map(([cell]) => cell))} cannot be ${digitList(lost, 'or')}`,
      )
      .join('; ')
  }

  holding(cell: number, digits: number): string {
    const all = allDigits(this.layout.regions[this.layout.regionAt[cell]].length)
    return countBits(digits) <= Math.max(2, countBits(all & ~digits))
      ? `${this.nameOfCell(cell)} is ${digitList(digits, 'or')}`
      : this.lacking(cell, all & ~digits)
  }

  lacking(cell: number, digits: number): string {
    return `${this.nameOfCell(cell)} is not ${digitList(digits, 'or')}`
  }
}

export const digitList = (digits: number, conjunction?: string): string =>
  listed(bitsOf(digits), conjunction)
