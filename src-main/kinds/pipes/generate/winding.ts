import { neighbourTable, type Grid } from '@shared/base/grid'
import type { Random } from '@shared/base/random'

const KEEPS_STRAIGHT = 0.25

/**
 * A route that never runs beside itself, so that its own tiles offer no short cut. It is the way to
 * `to` in a maze carved depth first, or null if the maze missed that cell.
 */
export function windingRoute(
  grid: Grid,
  from: number,
  to: number,
  random: Random,
): number[] | null {
  const neighbours = neighbourTable(grid)
  const carvedBeside = new Uint8Array(neighbours.length)
  const carved = new Uint8Array(neighbours.length)
  const route: number[] = []
  const carve = (cell: number) => {
    carved[cell] = 1
    for (const next of neighbours[cell]) carvedBeside[next]++
    route.push(cell)
  }
  carve(from)
  while (route.length > 0) {
    const cell = route[route.length - 1]
    if (cell === to) return route
    const open = neighbours[cell].filter((next) => !carved[next] && carvedBeside[next] === 1)
    const ahead = 2 * cell - route[route.length - 2]
    if (open.length === 0) route.pop()
    else if (open.includes(to)) carve(to)
    else carve(open.includes(ahead) && random.chance(KEEPS_STRAIGHT) ? ahead : random.pick(open))
  }
  return null
}
