import { groupBy } from '@shared/base/lists'
import { BEND, STRAIGHT, type Pipes } from '@shared/kinds/pipes/schema'
import { routeShapes, tileOf } from '@shared/kinds/pipes/shapes'
import type { RepairContext } from '@main/interfaces/repairer'
import { endGate, exitsOf, gateOf, gatesBeyond, OFF_BOARD } from '../gates'

/** Walks that are tried, each with one more gate shut, before the route is given up. */
const DETOURS = 40

/** What it costs to have this tile in this cell: a small whole number, or Infinity. */
export type TileCost = (cell: number, tile: string) => number

/** The gates of the cheapest walk from source to drain. It may come back to a cell. */
function cheapestWalk(
  puzzle: Pipes,
  costOf: TileCost,
  shut: Set<number>,
  { random, budget }: RepairContext,
) {
  const beyond = gatesBeyond(puzzle)
  const arrival = beyond.length
  const cameFrom = new Int32Array(arrival + 1).fill(-1)
  const start = endGate(puzzle.source)
  const buckets: [gate: number, from: number][][] = [[[start, start]]]
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const [gate, from] of buckets[cost] ?? []) {
      if (cameFrom[gate] >= 0 || shut.has(gate)) continue
      budget.spend(0.5)
      cameFrom[gate] = from
      if (gate === arrival) {
        const walk = [from]
        while (walk[0] !== start) walk.unshift(cameFrom[walk[0]])
        return walk
      }
      for (const tile of random.shuffled([STRAIGHT, BEND])) {
        const total = cost + costOf(gate >> 2, tile)
        for (const side of total < Infinity ? random.shuffled(exitsOf(tile, gate)) : []) {
          const exit = gateOf(gate >> 2, side)
          const next = exit === endGate(puzzle.drain) ? arrival : beyond[exit]
          if (next !== OFF_BOARD) (buckets[total] ??= []).push([next, gate])
        }
      }
    }
  }
  return null
}

/** A cheap route. Where a walk uses a cell twice, one of its two ways in is shut. */
export function cheapRoute(
  puzzle: Pipes,
  costOf: TileCost,
  context: RepairContext,
): number[] | null {
  const shut = new Set<number>()
  for (let tries = 0; tries < DETOURS; tries++) {
    const walk = cheapestWalk(puzzle, costOf, shut, context)
    if (!walk) return null
    const repeats = [...groupBy(walk, (gate) => gate >> 2).values()].filter(
      ({ length }) => length > 1,
    )
    if (repeats.length === 0) return walk.map((gate) => gate >> 2)
    shut.add(context.random.pick(context.random.pick(repeats).filter((gate) => gate !== walk[0])))
  }
  return null
}

/** Lays the tiles that the route needs. The others stay, or become `other`. */
export function withRoute(puzzle: Pipes, route: number[], other?: string): Pipes {
  const tiles = routeShapes(puzzle, route).map((shape, cell) =>
    shape ? tileOf(shape) : (other ?? puzzle.tiles[cell]),
  )
  return { ...puzzle, tiles: tiles.join('') }
}
