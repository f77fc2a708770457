import { lowestBit, maskOf } from '@shared/base/bits'
import { SIDES } from '@shared/base/grid'
import type { Pipes } from '@shared/kinds/pipes/schema'
import { shapeJoining } from '@shared/kinds/pipes/shapes'
import type { Budget } from '@main/solving/budget'
import { endGate, exitsOf, gateOf, gatesBeyond, OFF_BOARD } from '../gates'

export const SOURCE = 0
export const DRAIN = 1
export type From = typeof SOURCE | typeof DRAIN

/** A way through a tile: in at a gate and out by a side, as seen from one end of the route. */
export interface Way {
  gate: number
  exit: number
}

export const shapeOfWay = ({ gate, exit }: Way): number =>
  shapeJoining(SIDES[gate & 3], SIDES[exit])

/** Which ways through each tile are still open, and how far the route is known from each end. */
export class Position {
  private constructor(
    private readonly beyond: Int32Array,
    private readonly ends: [number, number],
    /** For each end and gate, the mask of open exits. The two ends' tables mirror each other. */
    private readonly exits: [Uint8Array, Uint8Array],
    readonly laid: Uint8Array,
    private readonly tips: [number, number],
    /** Scratch space for `deadEnd`, which leaves it clear. */
    private readonly isReached = new Uint8Array(beyond.length),
  ) {}

  static of(puzzle: Pipes): Position {
    const { tiles } = puzzle
    const exits = new Uint8Array(4 * tiles.length).map((_, gate) =>
      maskOf(exitsOf(tiles[gate >> 2], gate)),
    )
    const ends: [number, number] = [endGate(puzzle.source), endGate(puzzle.drain)]
    return new Position(
      gatesBeyond(puzzle),
      ends,
      [exits, exits.slice()],
      new Uint8Array(tiles.length),
      [...ends],
    )
  }

  copy(): Position {
    const [fromSource, fromDrain] = this.exits
    return new Position(
      this.beyond,
      this.ends,
      [fromSource.slice(), fromDrain.slice()],
      this.laid.slice(),
      [...this.tips],
      this.isReached,
    )
  }

  waysAt(from: From, gate: number): Way[] {
    const ways: Way[] = []
    for (let exit = 0; gate >= 0 && exit < 4; exit++) {
      if ((this.exits[from][gate] >> exit) & 1) ways.push({ gate, exit })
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
      const [way] = this.waysAt(from, this.tips[from])
      if (!way) break
      this.tips[from] = this.after(way)
    }
    return this.tips[from]
  }

  close(from: From, { gate, exit }: Way): void {
    this.exits[from][gate] &= ~(1 << exit)
    this.exits[1 - from][gateOf(gate >> 2, exit)] &= ~(1 << (gate & 3))
  }

  lay(from: From, { gate, exit }: Way): void {
    const cell = gate >> 2
    for (const table of this.exits) table.fill(0, 4 * cell, 4 * cell + 4)
    this.exits[from][gate] = 1 << exit
    this.exits[1 - from][gateOf(cell, exit)] = 1 << (gate & 3)
    this.laid[cell] = 1
  }

  /** Whether some walk that starts this way lasts more than `tiles` further tiles, or finishes. */
  outlasts(from: From, way: Way, tiles: number): boolean {
    if (this.finishes(from, way)) return true
    const next = this.after(way)
    if (next === OFF_BOARD || next >> 2 === this.tips[from] >> 2) return false
    return this.waysAt(from, next).some(
      (onward) => tiles === 0 || this.outlasts(from, onward, tiles - 1),
    )
  }

  /**
   * Every gate that walks reach from this way, which may use a tile twice but not come back to the
   * way's own. Null as soon as one finishes.
   */
  deadEnd(from: From, way: Way, budget: Budget): number[] | null {
    if (this.finishes(from, way)) return null
    const { beyond, isReached } = this
    const exits = this.exits[from]
    const [farEnd, farTip] = [this.ends[1 - from], this.tips[1 - from]]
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

  /** The ways that every walk from source to drain takes, on tiles not yet laid. */
  bottlenecks(budget: Budget): Way[] {
    const walk = this.shortestWalk()
    const place = new Map(walk.map(({ gate }, i) => [gate, i]))
    const seen = new Set<number>()
    let farthest = 0
    const needed = walk.filter((taken, i) => {
      // A way is needed unless a detour from its gate, or an earlier one, rejoins the walk past it.
      const detours = this.waysAt(SOURCE, taken.gate).filter(({ exit }) => exit !== taken.exit)
      for (const way of detours) {
        const next = this.after(way)
        const rejoins = this.finishes(SOURCE, way) ? walk.length : place.get(next)
        if (rejoins !== undefined) farthest = Math.max(farthest, rejoins)
        else if (!seen.has(next)) detours.push(...this.waysAt(SOURCE, next))
        seen.add(next)
      }
      return farthest <= i && !this.laid[taken.gate >> 2]
    })
    budget.spend((walk.length + seen.size) >> 2)
    return needed
  }

  private shortestWalk(): Way[] {
    const cameBy = new Map<number, Way | undefined>([[this.tip(SOURCE), undefined]])
    for (const gate of cameBy.keys()) {
      for (const way of this.waysAt(SOURCE, gate)) {
        if (this.finishes(SOURCE, way)) {
          const walk: Way[] = []
          for (let back: Way | undefined = way; back; back = cameBy.get(back.gate)) walk.push(back)
          return walk.reverse()
        }
        if (!cameBy.has(this.after(way))) cameBy.set(this.after(way), way)
      }
    }
    return []
  }
}
