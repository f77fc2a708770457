import type { Random } from '@shared/base/random'
import type { Pipes } from '@shared/kinds/pipes/schema'
import type { Budget } from '@main/solving/budget'
import { Router } from './router'
import { endPort } from './walker'

const DIVERSIONS = 6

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
