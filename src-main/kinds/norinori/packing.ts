import { cellsOf, neighbourTable } from '@shared/base/grid'
import type { Random } from '@shared/base/random'
import { unpaintedCells } from '@shared/board/regions'
import type { Solution } from '@shared/board/values'
import type { Norinori } from '@shared/kinds/norinori'
import type { Budget } from '@main/solving/budget'

const MOVES_PER_CELL = 60
/** What an empty cell costs, by the number of shaded cells beside it. */
const EXPOSURE = [3, 1, 0, 0, 0]
const TEMPERATURE = 0.35

/**
 * Moves the dominoes that lie in unpainted cells until most empty cells touch two of them. Whatever
 * region takes such a cell, a domino cannot turn into it.
 */
export function packedClosely(
  puzzle: Norinori,
  answer: Solution,
  random: Random,
  budget: Budget,
): Solution {
  const neighbours = neighbourTable(puzzle)
  const free = unpaintedCells(puzzle.regions)
  const isShaded = new Uint8Array(neighbours.length)
  const touching = new Uint8Array(neighbours.length)
  const costAt = (cell: number) => (isShaded[cell] ? 0 : EXPOSURE[touching[cell]])

  /** Gives the rise in cost. */
  function flip(cell: number): number {
    let rise = -costAt(cell)
    isShaded[cell] ^= 1
    for (const next of neighbours[cell]) {
      rise -= costAt(next)
      touching[next] += isShaded[cell] ? 1 : -1
      rise += costAt(next)
    }
    return rise + costAt(cell)
  }

  answer.forEach(flip)
  budget.spend((MOVES_PER_CELL * free.length) / 2)
  for (let left = MOVES_PER_CELL * free.length; left > 0; left--) {
    const first = random.pick(free)
    const domino = [first, random.pick(neighbours[first])]
    const inTheWay = new Set<number>()
    for (const half of domino)
      for (const next of neighbours[half]) if (isShaded[next]) inTheWay.add(next)
    for (const cell of inTheWay)
      for (const next of neighbours[cell]) if (isShaded[next]) inTheWay.add(next)
    const flips = [...inTheWay, ...domino]
    if (inTheWay.size > 4 || flips.some((cell) => puzzle.regions[cell] !== null)) continue
    const rise = flips.reduce((total, cell) => total + flip(cell), 0)
    if (rise > -TEMPERATURE * Math.log(1 - random.next())) flips.forEach(flip)
  }
  return cellsOf(puzzle).filter((cell) => isShaded[cell])
}
