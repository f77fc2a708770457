import { cellsOf } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import type { Queens } from '@shared/kinds/queens/schema'
import { provedVerdict } from '@main/engines/solutions'
import { filledIn } from '@main/families/regions/repainting'
import type { Budget } from '@main/solving/budget'
import { queensEncoding } from '../search/encoding'
import { MUTATING } from './limits'

/** The classic method: random regions, then random border moves until one solution is left. */
export function mutated(
  blank: Queens,
  leastArea: number,
  random: Random,
  budget: Budget,
): Queens | null {
  const painting = filledIn(blank, blank.size, { locked: new Set(), random, budget })
  if (!painting) return null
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
