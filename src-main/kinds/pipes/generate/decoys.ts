import { SIDES } from '@shared/base/grid'
import type { Random } from '@shared/base/random'
import { BEND, GAP, STRAIGHT, type Pipes } from '@shared/kinds/pipes/schema'
import { passagesOf } from '@shared/kinds/pipes/shapes'
import type { Budget } from '@main/solving/budget'
import { exitsOf, gateOf, gatesBeyond, OFF_BOARD } from '../gates'

const UNREACHED = 2 ** 30
const BEND_SHARE = 0.58

export const randomTile = (random: Random): string => (random.chance(BEND_SHARE) ? BEND : STRAIGHT)

export const otherTile = (tile: string): string => (tile === BEND ? STRAIGHT : BEND)

/** Lays tiles beside a route that tempt the solver but give no second way through. */
export class Decoys {
  readonly tiles: string[]
  private readonly beyond: Int32Array
  /** For each cell, its place along the route, or -1. */
  private readonly order: Int32Array
  private readonly exitAt: Int8Array
  /** Where each bend of the route would lead if it were turned the wrong way. */
  private readonly wrongTurns: { gate: number; leavesAt: number }[]
  /** For each gate, the earliest place on the route from which a wrong turn reaches it. */
  private readonly leftAt: Int32Array
  private readonly depth: Int32Array
  private readonly guarded = new Set<number>()

  constructor(puzzle: Pipes, route: number[]) {
    const cells = puzzle.tiles.length
    this.tiles = [...puzzle.tiles]
    this.beyond = gatesBeyond(puzzle)
    this.order = new Int32Array(cells).fill(-1)
    this.exitAt = new Int8Array(cells).fill(-1)
    this.leftAt = new Int32Array(4 * cells).fill(UNREACHED)
    this.depth = new Int32Array(4 * cells)
    this.wrongTurns = passagesOf(puzzle, route).flatMap(({ cell, exit }, leavesAt) => {
      this.order[cell] = leavesAt
      this.exitAt[cell] = SIDES.indexOf(exit)
      const gate = this.beyond[gateOf(cell, this.exitAt[cell] ^ 2)]
      return this.tiles[cell] === BEND && gate !== OFF_BOARD ? { gate, leavesAt } : []
    })
  }

  /**
   * Tries a tile in each of the cells, the `preferred` one first, and keeps those that leave every
   * wrong turn a dead end.
   */
  fill(cells: number[], longest: number, random: Random, budget: Budget, preferred?: string): void {
    for (const { gate, leavesAt } of this.wrongTurns) this.spread(gate, leavesAt, 1, longest, null)
    // What is laid already may lead back to the route. Nothing new may join it.
    this.leftAt.forEach((leftAt, gate) => {
      if (leftAt !== UNREACHED && this.tiles[gate >> 2] !== GAP) this.guarded.add(gate)
    })
    for (const cell of cells) {
      const first = preferred?.[cell] ?? randomTile(random)
      if (!this.tryTile(cell, first, longest)) this.tryTile(cell, otherTile(first), longest)
      budget.spend()
    }
  }

  private tryTile(cell: number, tile: string, longest: number): boolean {
    const trail: number[][] = []
    this.tiles[cell] = tile
    const isSafe = SIDES.every((_, side) => {
      const gate = gateOf(cell, side)
      const leftAt = this.leftAt[gate]
      if (leftAt === UNREACHED) return true
      trail.push([gate, leftAt, this.depth[gate]])
      this.leftAt[gate] = UNREACHED
      return this.spread(gate, leftAt, this.depth[gate], longest, trail)
    })
    if (isSafe) return true
    this.tiles[cell] = GAP
    for (const [gate, leftAt, depth] of trail.reverse())
      [this.leftAt[gate], this.depth[gate]] = [leftAt, depth]
    return false
  }

  /** Follows a wrong turn. With a `trail` to undo it by, stops at the first thing that is unsafe. */
  private spread(
    start: number,
    leftAt: number,
    startDepth: number,
    longest: number,
    trail: number[][] | null,
  ): boolean {
    const stack = [[start, startDepth]]
    for (let top; (top = stack.pop());) {
      const [gate, depth] = top
      const cell = gate >> 2
      // By the time of this wrong turn, the route has used up its earlier tiles.
      if (gate === OFF_BOARD || (this.order[cell] >= 0 && this.order[cell] <= leftAt)) continue
      if (trail && this.guarded.has(gate)) return false
      const isDeeper = longest !== Infinity && depth > this.depth[gate]
      if (leftAt >= this.leftAt[gate] && !isDeeper) continue
      trail?.push([gate, this.leftAt[gate], this.depth[gate]])
      this.leftAt[gate] = Math.min(leftAt, this.leftAt[gate])
      this.depth[gate] = Math.max(depth, this.depth[gate])
      for (const exit of exitsOf(this.tiles[cell], gate)) {
        if (exit !== this.exitAt[cell] && depth <= longest)
          stack.push([this.beyond[gateOf(cell, exit)], depth + 1])
        else if (trail) return false
      }
    }
    return true
  }
}
