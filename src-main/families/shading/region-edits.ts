import { range } from '@shared/base/lists'
import { regionCells } from '@shared/board/regions'
import type { Solution } from '@shared/board/values'
import type { Attempt, RepairContext } from '@main/interfaces/repairer'
import { Painting, type Painted } from '../regions/painting'
import { missingRegions, repainted, withOffcuts } from '../regions/repainting'

/** Edits for kinds in which a region's rule looks only at its shaded cells. */

const PATH_TRIES = 6

/** The shortest way from `starts` to a goal over cells that are open, without the start. */
export function corridor(
  { neighbours }: Painting<Painted>,
  starts: readonly number[],
  isGoal: (cell: number) => boolean,
  isOpen: (cell: number) => boolean,
): number[] | null {
  const paths = new Map<number, number[]>(starts.map((cell) => [cell, []]))
  for (const [cell, path] of paths) {
    for (const next of neighbours[cell]) {
      if (paths.has(next)) continue
      if (isGoal(next)) return [...path, next]
      if (isOpen(next)) paths.set(next, [...path, next])
    }
  }
  return null
}

/** Hands a cell to another region, with a corridor if it lies inland. Large regions gain least by it. */
export function handovers<P extends Painted>(
  { puzzle, answer }: Attempt<P>,
  cell: number,
  locked: ReadonlySet<number>,
) {
  const painting = new Painting(puzzle)
  const { regions } = painting
  const isAnchor = (other: number) => locked.has(other) || answer.includes(other)
  const isOwn = (other: number) => regions[other] === regions[cell]
  const isForeign = (other: number) => !isOwn(other) && !painting.isKept(regions[other])
  const way = corridor(painting, [cell], isForeign, (other) => isOwn(other) && !isAnchor(other))
  if (isAnchor(cell) || !way) return []
  const path = [cell, ...way.slice(0, -1)]
  const cells = withOffcuts(painting, path, isAnchor)
  if (!cells) return []
  return painting
    .regionsBeside(path[path.length - 1])
    .sort((a, b) => painting.area(b) - painting.area(a))
    .map((region) => repainted(puzzle, cells, region))
}

/**
 * Leads each region that has fewer shaded cells than its share to those that are unpainted, or that
 * another has to spare. False if one could not get there.
 */
export function shareOut(
  painting: Painting<Painted>,
  answer: Solution,
  share: number,
  { locked, random, budget }: RepairContext,
): boolean {
  const { regions } = painting
  const held = (region: number) => answer.filter((cell) => regions[cell] === region).length
  const isFixed = (cell: number) => locked.has(cell) || painting.isKept(regions[cell])
  const isAnchor = (cell: number) => isFixed(cell) || answer.includes(cell)
  const isSpare = (cell: number) =>
    answer.includes(cell) &&
    !isFixed(cell) &&
    (regions[cell] === null || held(regions[cell]) > share)
  const gainsOne = (region: number, tries: number) => {
    budget.spend(regions.length / 2)
    const own = random.shuffled(regionCells(regions).get(region) ?? [])
    // Later tries shun some cells, and so find other ways round.
    const isOpen = (cell: number) => !isAnchor(cell) && !random.chance(tries / 20)
    const path =
      own.length > 0
        ? corridor(painting, own, isSpare, isOpen)
        : random.shuffled(answer.filter(isSpare)).slice(0, 1)
    const cells = path?.length ? withOffcuts(painting, path, isAnchor) : null
    if (cells) painting.paint(cells.map((cell) => [cell, region]))
    return cells !== null
  }
  for (const region of random.shuffled([
    ...regionCells(regions).keys(),
    ...missingRegions(regions, answer.length / share),
  ])) {
    while (held(region) < share)
      if (painting.isKept(region) || !range(PATH_TRIES).some((tries) => gainsOne(region, tries)))
        return false
  }
  return true
}
