import { bitsOf } from '@shared/base/bits'
import { neighbourTable } from '@shared/base/grid'
import { cheapest, filled, range } from '@shared/base/lists'
import { keptOf } from '@shared/board/design'
import { regionCells } from '@shared/board/regions'
import type { Cells } from '@shared/board/values'
import { allDigits } from '@shared/families/digits/board'
import { LARGEST_REGION } from '@shared/families/numbering/board'
import type { RepairContext } from '@main/interfaces/repairer'
import type { Numbered, NumberingGenre } from './genre'
import { reachOf } from './layout'

const SHAPE_TRIES = 4
/** For each cell that is to be painted, how many times a region may be laid before giving up. */
const PATIENCE = 400

/** A region with its digits. `holders[d]` is the cell that has the digit d. */
interface Tile {
  cells: number[]
  holders: number[]
}

/**
 * Paints a board and numbers it at once, a region at a time. Where no region fits, it takes up one
 * that lies near. A drawn region is laid whole, and may grow into unpainted cells.
 */
export class Tiling {
  private readonly tileAt: (Tile | undefined)[]
  /** For each digit and cell, how many such digits are too close to the cell. */
  private readonly nearby: Uint8Array[]
  private readonly reach: (readonly Cells[])[]
  private readonly neighbours: readonly Cells[]
  private readonly drawn: Map<number, number[]>

  /** `fixed` has the digit that each cell must hold, or 0. No new region is larger than `largest`. */
  constructor(
    private readonly puzzle: Numbered,
    private readonly fixed: readonly number[],
    private readonly largest: number,
    private readonly genre: NumberingGenre,
    private readonly context: RepairContext,
  ) {
    this.tileAt = filled(fixed.length, undefined)
    this.nearby = range(LARGEST_REGION + 1).map(() => new Uint8Array(fixed.length))
    this.neighbours = neighbourTable(puzzle)
    this.drawn = regionCells(puzzle.regions)
    const mostCells = Math.max(
      largest,
      ...fixed,
      ...[...this.drawn.values()].map(({ length }) => length),
    )
    this.reach = reachOf(puzzle, genre.areTooClose, mostCells)
    fixed.forEach((digit, cell) => digit && this.mark(cell, digit, 1))
  }

  /** The cells of each region and the digit of each cell, or null if it ran out of patience. */
  run(): { regions: Cells[]; digits: number[] } | null {
    const { random, budget } = this.context
    const open = new Set(range(this.fixed.length))
    for (let left = PATIENCE * open.size; open.size > 0; left--) {
      if (left === 0) return null
      budget.spend(40 + open.size / 8)
      const cell = cheapest(open, (each) => this.room(each) + random.next()) ?? 0
      const tile = this.tileFor(cell)
      if (tile) this.lay(tile, 1)
      for (const each of tile?.cells ?? []) open.delete(each)
      for (const each of tile ? [] : this.takeUpNear(cell)) open.add(each)
    }
    const tiles = [...new Set(this.tileAt)].flatMap((tile) => tile ?? [])
    const digits = this.tileAt.map((tile, cell) => tile?.holders.indexOf(cell) ?? 0)
    return { regions: tiles.map(({ cells }) => cells), digits }
  }

  /** Nooks are filled first, and drawn regions before them. */
  private room(cell: number): number {
    let room = this.puzzle.regions[cell] === null ? 0 : -2
    for (const next of this.neighbours[cell]) if (!this.tileAt[next]) room++
    return room
  }

  private digitsFor(cell: number, most: number): number {
    if (this.fixed[cell]) return (1 << this.fixed[cell]) & allDigits(most)
    let digits = 0
    for (let digit = 1; digit <= most; digit++)
      if (this.nearby[digit][cell] === 0) digits |= 1 << digit
    return digits
  }

  /** Finds the cell a digit, by moving others along if need be. */
  private seat(cell: number, most: number, holders: number[], tried = { digits: 0 }): boolean {
    const digits = this.context.random.shuffled(bitsOf(this.digitsFor(cell, most)))
    return digits.some((digit) => {
      if (tried.digits & (1 << digit)) return false
      tried.digits |= 1 << digit
      if (holders[digit] !== undefined && !this.seat(holders[digit], most, holders, tried))
        return false
      holders[digit] = cell
      return true
    })
  }

  private numbered(cells: number[]): Tile | undefined {
    const holders: number[] = []
    return cells.every((cell) => this.seat(cell, cells.length, holders))
      ? { cells, holders }
      : undefined
  }

  /** Grows towards `size` cells, into nooks first, as far as there are digits for them. */
  private grown(core: Cells, size: number): number[] {
    const { random } = this.context
    const cells = [...core]
    const holders: number[] = []
    if (!core.every((cell) => this.seat(cell, size, holders))) return cells
    const refused = new Set(core)
    const isFree = (cell: number) =>
      !this.tileAt[cell] && this.puzzle.regions[cell] === null && !refused.has(cell)
    while (cells.length < size) {
      const next = cheapest(
        cells.flatMap((cell) => this.neighbours[cell].filter(isFree)),
        (cell) => this.neighbours[cell].filter(isFree).length + 2.5 * random.next(),
      )
      if (next === undefined) break
      refused.add(next)
      if (this.seat(next, size, holders)) cells.push(next)
    }
    return cells
  }

  private tileFor(cell: number): Tile | undefined {
    const {
      puzzle,
      genre,
      context: { random },
    } = this
    const region = puzzle.regions[cell]
    const core = region === null ? [cell] : (this.drawn.get(region) ?? [])
    const mayGrow = region === null || !keptOf(puzzle).includes(region)
    for (let tries = 0; tries < SHAPE_TRIES; tries++) {
      const wanted =
        mayGrow && (region === null || random.chance(0.2))
          ? genre.regionSize(this.largest, random)
          : 0
      const cells = this.grown(
        core,
        Math.max(wanted, ...core.map((each) => this.fixed[each]), core.length),
      )
      const tile = this.numbered(mayGrow ? cells : core)
      const shortfall = region === null ? wanted - cells.length : 0
      if (tile && random.chance(genre.takesSmall ** Math.max(shortfall, 0))) return tile
    }
  }

  private mark(cell: number, digit: number, by: number): void {
    for (const other of this.reach[digit][cell]) this.nearby[digit][other] += by
  }

  private lay(tile: Tile, by: 1 | -1): void {
    tile.holders.forEach((cell, digit) => {
      this.tileAt[cell] = by > 0 ? tile : undefined
      if (!this.fixed[cell]) this.mark(cell, digit, by)
    })
  }

  /** Takes up a region beside the cell's, or one with a digit that is in its way. Gives its cells. */
  private takeUpNear(start: number): Cells {
    const { random } = this.context
    const cell = random.pick(this.drawn.get(this.puzzle.regions[start] ?? -1) ?? [start])
    const digit = 1 + random.below(this.reach.length - 1)
    const inTheWay = this.reach[digit][cell].filter(
      (other) => this.tileAt[other]?.holders[digit] === other,
    )
    const near = [...inTheWay, ...this.neighbours[cell]].flatMap(
      (other) => this.tileAt[other] ?? [],
    )
    if (near.length === 0) return []
    const tile = random.pick(near)
    this.lay(tile, -1)
    return tile.cells
  }
}
