import { cellsOf, columnOf, rowOf } from '@shared/grid'
import { filled } from '@shared/lists'
import type { Difficulty } from '@shared/logic'
import type { Random } from '@shared/random'
import { regionCells } from '@shared/regions'
import type { Budget } from '../../solving/budget'
import { settle } from './ladder'
import type { Painting } from './painting'
import { Position } from './position'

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
 * Regions take their turns from the outside in, towards a random cell. The cells that are ruled out
 * last then lie near the regions that may take them. Regions under `leastArea` grow in their turn.
 */
export function schedule(
  painting: Painting,
  leastArea: number,
  ceiling: Difficulty,
  random: Random,
  budget: Budget,
): Schedule {
  const { grid, regions } = painting
  const focus = random.pick(cellsOf(grid))
  const ring = (cell: number) =>
    Math.max(...[rowOf, columnOf].map((along) => Math.abs(along(grid, cell) - along(grid, focus))))
  const order = [...regionCells(regions)]
    .map(([region, cells]) => ({ region, cells, distance: ring(cells[0]) + 2 * random.next() }))
    .sort((a, b) => b.distance - a.distance)
  const seen = filled<number | null>(regions.length, null)
  const ruledOut = filled(regions.length, Infinity)

  order.forEach(({ region, cells }, turn) => {
    while (cells.length < leastArea) {
      const free = cells
        .flatMap((own) => painting.neighbours[own])
        .filter((c) => regions[c] === null)
      if (free.length === 0) break
      const cell = random.weighted(free, (next) => (ruledOut[next] < turn ? 20 : 1))
      painting.paint([[cell, region]])
      cells.push(cell)
    }
    for (const cell of cells) seen[cell] = region
    const position = Position.of({ ...painting.puzzle, regions: seen })
    budget.spend(regions.length / 8)
    settle(position, ceiling, budget)
    for (let cell = 0; cell < regions.length; cell++) {
      if (ruledOut[cell] > turn && !position.isPossible(cell)) ruledOut[cell] = turn
    }
  })
  return { turnOf: new Map(order.map(({ region }, turn) => [region, turn])), ruledOut }
}
