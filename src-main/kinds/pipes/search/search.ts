import { Random } from '@shared/base/random'
import { BEND, type Pipes } from '@shared/kinds/pipes/schema'
import type { Encoding } from '@main/engines/encoding'
import type { Budget } from '@main/solving/budget'
import type { Visit } from '@main/solving/model'
import { Router } from './router'
import { endPort, portOf } from './walker'

/** The work, and the work for each tile, after which clause learning takes over. */
const PATIENCE = { base: 2000, perTile: 60 }
/** How many cells a random route is turned away from. */
const DIVERSIONS = 6

/** The index in SIDES of the side by which a step leaves its cell. */
function sideOfStep(step: number): number {
  if (Math.abs(step) === 1) return step > 0 ? 1 : 3
  return step > 0 ? 2 : 0
}

/**
 * Any other route shares a start with a known one and then turns the other way at some bend. So
 * each bend is one more search, with the cells before it closed, and no route is found twice.
 */
export function searchPipes(puzzle: Pipes, budget: Budget, visit: Visit): void {
  const router = new Router(puzzle, budget)

  function visitWithVariants(route: number[], from: number): boolean {
    if (!visit(route)) return false
    const open = route.map((cell) => router.open[cell])
    for (let i = from; i < route.length; i++) router.open[route[i]] = 0
    // From the drain back, where the searches are shortest.
    for (let i = route.length - 2; i >= from; i--) {
      router.open[route[i + 1]] = open[i + 1]
      if (puzzle.tiles[route[i]] !== BEND) continue
      const otherExit = portOf(route[i], sideOfStep(route[i + 1] - route[i]) ^ 2)
      const rest = router.find(router.facing(otherExit))
      if (rest && !visitWithVariants(route.slice(0, i + 1).concat(rest), i + 1)) return false
    }
    router.open[route[from]] = open[from]
    return true
  }

  const first = router.find(endPort(puzzle.source))
  if (first) visitWithVariants(first, 0)
}

export const pipesFastPath = (puzzle: Pipes): Encoding['fastPath'] => ({
  search: (budget, visit) => searchPipes(puzzle, budget, visit),
  patience: PATIENCE.base + PATIENCE.perTile * puzzle.tiles.length,
})

export const routeOf = (puzzle: Pipes, budget: Budget): number[] | null =>
  new Router(puzzle, budget).find(endPort(puzzle.source))

/** Closes random cells of the route, one after another, as long as water finds a way round. */
export function randomRoute(puzzle: Pipes, random: Random, budget: Budget): number[] | null {
  const router = new Router(puzzle, budget)
  let route = router.find(endPort(puzzle.source))
  for (let left = DIVERSIONS; route && left > 0; left--) {
    const cell = random.pick(route)
    const sides = router.open[cell]
    router.open[cell] = 0
    const other = router.find(endPort(puzzle.source))
    if (other) route = other
    else router.open[cell] = sides
  }
  return route
}
