import { columnOf, rowOf } from '@shared/base/grid'
import { filled } from '@shared/base/lists'
import { regionCells } from '@shared/board/regions'
import { settle } from '../logic/ladder'
import { Position } from '../logic/position'
import type { Growth } from './growth'

/**
 * One way to solve a part-painted board, by looking at its regions one after another. A region can
 * take any cell that is ruled out before its turn, and the same reasoning still solves the board.
 */
export interface Schedule {
  turnOf: Map<number, number>
  /** For each cell, the turn that rules it out. */
  ruledOut: number[]
}

/**
 * A region shares its turn with its images, so only one of them is listed.
 * Regions that cannot grow come first, and the rest from the outside in, towards a random cell. The
 * cells that are ruled out last then lie near the regions that may take them.
 */
function turnOrder(growth: Growth): { region: number; cells: number[] }[] {
  const { grid, regions, neighbours, images } = growth.painting
  const focus = growth.random.pick(growth.holes()) ?? 0
  const ring = (cell: number) =>
    Math.max(...[rowOf, columnOf].map((along) => Math.abs(along(grid, cell) - along(grid, focus))))
  return [...regionCells(regions)]
    .filter(([region, [cell]]) => images.every((image) => (regions[image[cell]] ?? 0) >= region))
    .map(([region, cells]) => {
      const canGrow = cells.some((own) =>
        neighbours[own].some((next) => growth.mayTake(region, next)),
      )
      const distance = canGrow ? ring(cells[0]) + 2 * growth.random.next() : regions.length
      return { region, cells, distance }
    })
    .sort((a, b) => b.distance - a.distance)
}

/** Regions under the least area grow in their turn, which may leave logic unable to finish. */
export function schedule(growth: Growth): Schedule {
  const { painting, plan, random, budget } = growth
  const { regions } = painting
  const order = turnOrder(growth)
  const seen = filled<number | null>(regions.length, null)
  const ruledOut = filled(regions.length, order.length)

  order.forEach(({ region, cells }, turn) => {
    while (painting.area(region) < plan.leastArea) {
      const free = cells
        .flatMap((own) => painting.neighbours[own])
        .filter((next) => regions[next] === null && growth.mayTake(region, next))
      if (free.length === 0) break
      const cell = random.weighted(free, (next) => (ruledOut[next] < turn ? 20 : 1))
      if (!growth.paint([cell, region])) break
      cells.push(cell)
    }
    for (const image of painting.images)
      for (const cell of cells) seen[image[cell]] = regions[image[cell]]
    const position = Position.of({ ...painting.puzzle, regions: seen })
    budget.spend(regions.length / 8)
    settle(position, plan.ceiling, budget)
    for (let cell = 0; cell < regions.length; cell++) {
      if (ruledOut[cell] > turn && !position.isPossible(cell)) ruledOut[cell] = turn
    }
  })
  return { turnOf: new Map(order.map(({ region }, turn) => [region, turn])), ruledOut }
}
