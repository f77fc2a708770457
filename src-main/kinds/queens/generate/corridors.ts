import { cellsOf, columnOf, rowOf } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { regionCells } from '@shared/board/regions'
import type { Cells, Solution } from '@shared/board/values'
import { starsOf, type Queens } from '@shared/kinds/queens/schema'
import type { Painting } from '@main/families/regions/painting'
import { missingRegions, withOffcuts } from '@main/families/regions/repainting'
import type { Budget } from '@main/solving/budget'
import { GROWING } from './limits'

/** A shortest way from `starts` to a goal over cells that are open, without the start. */
export function corridor(
  { neighbours }: Painting<Queens>,
  starts: Cells,
  isGoal: (cell: number) => boolean,
  isOpen: (cell: number) => boolean,
  random?: Random,
): number[] | null {
  const paths = new Map<number, number[]>(starts.map((cell) => [cell, []]))
  for (const [cell, path] of paths) {
    for (const next of random?.shuffled(neighbours[cell]) ?? neighbours[cell]) {
      if (paths.has(next)) continue
      if (isGoal(next)) return [...path, next]
      if (isOpen(next)) paths.set(next, [...path, next])
    }
  }
  return null
}

/**
 * Leads each region that is short of queens, and a new one for each that is missing, to those that
 * are unpainted or that another has to spare. False if one could not get there.
 */
export function shareOut(
  painting: Painting<Queens>,
  answer: Solution,
  isLocked: (cell: number) => boolean,
  random: Random,
  budget: Budget,
): boolean {
  const { grid, regions, puzzle } = painting
  const share = starsOf(puzzle)
  const held = (region: number) => answer.filter((cell) => regions[cell] === region).length
  const isFixed = (cell: number) => isLocked(cell) || painting.isKept(regions[cell])
  const isAnchor = (cell: number) => isFixed(cell) || answer.includes(cell)
  const isSpare = (cell: number) =>
    !isFixed(cell) &&
    answer.includes(cell) &&
    (regions[cell] === null || held(regions[cell]) > share)
  // Working inwards leaves no star stranded in a corner.
  const urgency = (cell: number) =>
    4 ** Math.hypot(...[rowOf, columnOf].map((along) => along(grid, cell) - (grid.width - 1) / 2))

  function pathFor(region: number, tries: number): number[] | null {
    if (painting.area(region) === 0) {
      const spare = answer.filter(isSpare)
      return spare.length > 0 ? [random.weighted(spare, urgency)] : null
    }
    budget.spend(regions.length / 4)
    const own = random.shuffled(cellsOf(grid).filter((cell) => regions[cell] === region))
    // Later tries shun some cells, and so find other ways round.
    const isOpen = (cell: number) => !isAnchor(cell) && !random.chance(tries / 20)
    return corridor(painting, own, isSpare, isOpen, random)
  }
  function gainsOne(region: number, tries: number): boolean {
    const path = pathFor(region, tries)
    const cells = path && withOffcuts(painting, path, isAnchor)
    if (cells) painting.paint(cells.map((cell) => [cell, region]))
    return cells !== null
  }

  const groups = [regionCells(regions).keys(), missingRegions(regions, puzzle.size)]
  for (const region of groups.flatMap((group) => random.shuffled(group))) {
    while (held(region) < share)
      if (painting.isKept(region) || !range(GROWING.corridors).some((i) => gainsOne(region, i)))
        return false
  }
  return true
}
