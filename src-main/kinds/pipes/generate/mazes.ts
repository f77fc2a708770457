import { maskOf } from '@shared/base/bits'
import { SIDES } from '@shared/base/grid'
import { sum } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { BEND, GAP, type Pipes } from '@shared/kinds/pipes/schema'
import { passagesOf } from '@shared/kinds/pipes/shapes'
import type { Budget } from '@main/solving/budget'
import { endGate, exitsOf, exitTable, gateOf, gatesBeyond, type Way } from '../gates'
import { Explorer, type Search } from '../logic/explorer'
import { otherTile, randomTile } from './decoys'

/** A bend of the route turned the wrong way, as met from the source or from the drain. */
interface WrongTurn extends Search {
  way: Way
  isFromSource: boolean
  /** How many tiles it reaches, or null if it is no dead end of the size allowed. */
  size: number | null
  touched: number[]
}

/**
 * Lays tiles beside a route so that its wrong turns reach many, up to a limit. Every one from the
 * source stays a dead end, which keeps the route the only one.
 */
export class Mazes {
  readonly tiles: string[]
  private readonly exits: Uint8Array
  private readonly explorer: Explorer
  /** For each cell, the wrong turns that depend on its tile. */
  private readonly turnsAt: Set<WrongTurn>[]

  constructor(
    board: Pipes,
    route: number[],
    private readonly mostTiles: number,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {
    this.tiles = [...board.tiles]
    this.exits = exitTable(board.tiles)
    this.explorer = new Explorer(gatesBeyond(board), this.exits)
    this.turnsAt = this.tiles.map(() => new Set())
    const places = new Int32Array(this.tiles.length).fill(-1)
    route.forEach((cell, place) => (places[cell] = place))
    for (const [place, { cell, entry, exit }] of passagesOf(board, route).entries()) {
      if (this.tiles[cell] !== BEND) continue
      for (const isFromSource of [true, false]) {
        const sides = (isFromSource ? [entry, exit] : [exit, entry]).map((s) => SIDES.indexOf(s))
        const turn: WrongTurn = {
          way: { gate: gateOf(cell, sides[0]), exit: sides[1] ^ 2 },
          isFromSource,
          goal: endGate(isFromSource ? board.drain : board.source),
          mostTiles,
          isTaken: (other) =>
            isFromSource ? places[other] >= 0 && places[other] < place : places[other] > place,
          size: null,
          touched: [],
        }
        this.record(turn, this.explored(turn))
      }
    }
  }

  /** Gives each empty one of the cells a tile, where one fits. */
  fill(cells: readonly number[]): void {
    for (const cell of this.random.shuffled(cells)) {
      if (this.tiles[cell] !== GAP) continue
      const tile = randomTile(this.random)
      if (!this.tryTile(cell, tile)) this.tryTile(cell, otherTile(tile))
    }
  }

  /** Swaps each of the cells' tiles, unless that makes the wrong turns shorter. */
  deepen(cells: readonly number[]): void {
    for (const cell of this.random.shuffled(cells))
      if (this.tiles[cell] !== GAP) this.tryTile(cell, otherTile(this.tiles[cell]), true)
    this.fill(cells)
  }

  private tryTile(cell: number, tile: string, mustGain = false): boolean {
    const old = this.tiles[cell]
    const turns = [...this.turnsAt[cell]]
    this.budget.spend()
    this.set(cell, tile)
    const results = turns.map((turn) => this.explored(turn))
    const isSafe = turns.every((turn, i) => !turn.isFromSource || results[i].size !== null)
    if (!isSafe || (mustGain && this.depthOf(results) < this.depthOf(turns))) {
      this.set(cell, old)
      return false
    }
    turns.forEach((turn, i) => this.record(turn, results[i]))
    return true
  }

  /** Squares favour a few large dead ends, which set the level, over many small ones. */
  private depthOf(turns: readonly Pick<WrongTurn, 'size'>[]): number {
    return sum(turns.map(({ size }) => (size ?? this.mostTiles) ** 2))
  }

  private set(cell: number, tile: string): void {
    this.tiles[cell] = tile
    for (let gate = gateOf(cell, 0); gate < gateOf(cell + 1, 0); gate++)
      this.exits[gate] = maskOf(exitsOf(tile, gate))
  }

  private explored(turn: WrongTurn): Pick<WrongTurn, 'size' | 'touched'> {
    const deadEnd = this.explorer.deadEnd(turn.way, turn, this.budget)
    return { size: deadEnd && deadEnd.tiles.length, touched: this.explorer.touched }
  }

  private record(turn: WrongTurn, result: Pick<WrongTurn, 'size' | 'touched'>): void {
    for (const cell of turn.touched) this.turnsAt[cell].delete(turn)
    Object.assign(turn, result)
    for (const cell of turn.touched) this.turnsAt[cell].add(turn)
  }
}
