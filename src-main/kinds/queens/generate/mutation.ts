import { cellsOf } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { unpaintedCells } from '@shared/board/regions'
import type { Queens } from '@shared/kinds/queens/schema'
import { provedVerdict } from '@main/engines/solutions'
import { Painting } from '@main/families/regions/painting'
import type { Budget } from '@main/solving/budget'
import { queensEncoding } from '../search/encoding'
import { MUTATING } from './limits'

function floodFilled(blank: Queens, random: Random): Painting<Queens> {
  const painting = new Painting(blank)
  const seeds = random.shuffled(cellsOf(painting.grid))
  painting.paint(range(blank.size).map((region) => [seeds[region], region]))
  while (painting.area(null) > 0) {
    for (const cell of random.shuffled(unpaintedCells(painting.regions))) {
      const beside = painting.regionsBeside(cell)
      if (beside.length > 0) painting.paint([[cell, random.pick(beside)]])
    }
  }
  return painting
}

/** The classic method: random regions, then random border moves until one solution is left. */
export function mutated(
  blank: Queens,
  leastArea: number,
  random: Random,
  budget: Budget,
): Queens | null {
  const painting = floodFilled(blank, random)
  const cells = cellsOf(painting.grid)
  let moves = MUTATING.moves * cells.length
  for (let picks = MUTATING.picks * cells.length; picks > 0 && moves > 0; picks--) {
    budget.spend(1)
    const cell = random.pick(cells)
    const beside = painting.regionsBeside(cell)
    if (beside.length === 0 || !painting.canSpare(cell, leastArea)) continue
    painting.paint([[cell, random.pick(beside)]])
    moves--
    budget.spend(cells.length / 10)
    if (range(blank.size).some((region) => painting.area(region) < leastArea)) continue
    if (provedVerdict(queensEncoding(painting.puzzle), budget) === 'unique') return painting.puzzle
  }
  return null
}
