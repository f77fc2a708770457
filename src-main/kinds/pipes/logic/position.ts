import { hasBit, lowestBit } from '@shared/base/bits'
import { SIDES } from '@shared/base/grid'
import type { Pipes } from '@shared/kinds/pipes/schema'
import { shapeJoining } from '@shared/kinds/pipes/shapes'
import type { Budget } from '@main/solving/budget'
import { endGate, exitTable, gateOf, gatesBeyond, OFF_BOARD, type Way } from '../gates'
import { Explorer, type DeadEnd } from './explorer'

/** How many tiles ahead a dead end is seen at a glance, however it branches. */
export const GLANCE = 4

export const SOURCE = 0
const DRAIN = 1
export const ENDS = [SOURCE, DRAIN] as const
export type From = typeof SOURCE | typeof DRAIN

export const shapeOfWay = ({ gate, exit }: Way): number =>
  shapeJoining(SIDES[gate & 3], SIDES[exit])

/** Which ways through each tile are still open, and how far the route is known from each end. */
export class Position {
  private explorer?: Explorer

  private constructor(
    private readonly beyond: Int32Array,
    private readonly ends: [number, number],
    /** For each gate, the mask of open exits. */
    private readonly exits: Uint8Array,
    readonly laid: Uint8Array,
    private readonly tips: [number, number],
    /** Scratch space for `deadWalks`, which leaves it clear. */
    private readonly isReached = new Uint8Array(beyond.length),
  ) {}

  static of(puzzle: Pipes): Position {
    const { tiles } = puzzle
    const ends: [number, number] = [endGate(puzzle.source), endGate(puzzle.drain)]
    const laid = new Uint8Array(tiles.length)
    return new Position(gatesBeyond(puzzle), ends, exitTable(tiles), laid, [...ends])
  }

  copy(): Position {
    const { beyond, ends, exits, laid, tips, isReached } = this
    return new Position(beyond, ends, exits.slice(), laid.slice(), [...tips], isReached)
  }

  waysAt(gate: number): Way[] {
    const ways: Way[] = []
    for (let exit = 0; gate >= 0 && exit < 4; exit++) {
      if (hasBit(this.exits[gate], exit)) ways.push({ gate, exit })
    }
    return ways
  }

  after({ gate, exit }: Way): number {
    return this.beyond[gateOf(gate >> 2, exit)]
  }

  finishes(from: From, { gate, exit }: Way): boolean {
    return gateOf(gate >> 2, exit) === this.ends[1 - from]
  }

  /** The first gate past the tiles laid from this end, or OFF_BOARD once they reach the other. */
  tip(from: From): number {
    while (this.tips[from] !== OFF_BOARD && this.laid[this.tips[from] >> 2]) {
      const [way] = this.waysAt(this.tips[from])
      if (!way) break
      this.tips[from] = this.after(way)
    }
    return this.tips[from]
  }

  /** Closes the ways through a tile that make none of these shapes, given as a mask. */
  keep(cell: number, shapes: number): void {
    for (let side = 0; side < 4; side++) {
      for (const way of this.waysAt(gateOf(cell, side)))
        if (!hasBit(shapes, shapeOfWay(way))) this.exits[way.gate] &= ~(1 << way.exit)
    }
  }

  lay(cell: number, shape: number): void {
    this.keep(cell, 1 << shape)
    this.laid[cell] = 1
  }

  /** Whether some walk that starts this way lasts more than `tiles` further tiles, or finishes. */
  outlasts(from: From, way: Way, tiles: number): boolean {
    if (this.finishes(from, way)) return true
    const next = this.after(way)
    if (next === OFF_BOARD || next >> 2 === this.tips[from] >> 2) return false
    return this.waysAt(next).some((onward) => tiles === 0 || this.outlasts(from, onward, tiles - 1))
  }

  /** Whether this way joins the tiles laid from the other end. */
  arrives(from: From, { gate, exit }: Way): boolean {
    return gateOf(gate >> 2, exit) === this.farTip(from)
  }

  /**
   * What lies down this way, if that is only dead ends: seen at a glance, or over no more than so
   * many tiles. The `taken` ones count as laid.
   */
  deadEnd(from: From, way: Way, most: number, budget: Budget, taken?: Set<number>): DeadEnd | null {
    const search = {
      goal: this.farTip(from),
      mostTiles: this.outlasts(from, way, GLANCE) ? most : Infinity,
      isTaken: taken && ((cell: number) => taken.has(cell)),
    }
    return (this.explorer ??= new Explorer(this.beyond, this.exits)).deadEnd(way, search, budget)
  }

  /**
   * Every gate that walks reach from this way, which may use a tile twice but not come back to the
   * way's own. Null as soon as one finishes.
   */
  deadWalks(from: From, way: Way, budget: Budget): number[] | null {
    if (this.finishes(from, way)) return null
    const { beyond, exits, isReached } = this
    const [farEnd, farTip] = [this.ends[1 - from], this.farTip(from)]
    const reached: number[] = []
    const reach = (gate: number) => {
      if (gate === OFF_BOARD || isReached[gate]) return
      isReached[gate] = 1
      reached.push(gate)
    }
    reach(this.after(way))
    let arrives = false
    for (let i = 0; i < reached.length && !arrives; i++) {
      const cell = reached[i] >> 2
      if (cell === way.gate >> 2) continue
      for (let open = exits[reached[i]]; open !== 0; open &= open - 1) {
        const side = gateOf(cell, lowestBit(open))
        arrives ||= side === farEnd || side === farTip
        reach(beyond[side])
      }
    }
    for (const gate of reached) isReached[gate] = 0
    budget.spend(reached.length >> 4)
    return arrives ? null : reached
  }

  private farTip(from: From): number {
    return this.tip(from === SOURCE ? DRAIN : SOURCE)
  }
}
