import { neighbourTable } from '@shared/base/grid'
import { sum } from '@shared/base/lists'
import { regionCells } from '@shared/board/regions'
import type { Puzzle } from '@shared/kinds'
import { gridOf } from '@shared/puzzles/puzzle'
import { regionsOf } from '@main/families/regions/painting'

/* What a setter would hold against a suggestion. */

/** A drawn region may come to this many times its own size, or the average region's if that is more. */
const MOST_GROWTH = { own: 2, average: 1.5 }
/** A region of one cell looks as untidy as this many cells that jut out. */
const ONE_CELL = 6

const areasOf = (puzzle: Puzzle) =>
  new Map([...regionCells(regionsOf(puzzle))].map(([region, { length }]) => [region, length]))

/** How many regions of one cell it has that the setter did not draw. */
export function loneCells(original: Puzzle, puzzle: Puzzle): number {
  const drawn = areasOf(original)
  return [...areasOf(puzzle)].filter(([region, area]) => area === 1 && !drawn.has(region)).length
}

/** How many cells the drawn regions have gained beyond what leaves them recognisable. */
export function swelling(original: Puzzle, puzzle: Puzzle): number {
  const areas = areasOf(puzzle)
  const average = sum([...areas.values()]) / areas.size
  return sum(
    [...areasOf(original)].map(([region, drawn]) => {
      const most = Math.max(MOST_GROWTH.own * drawn, Math.floor(MOST_GROWTH.average * average))
      return Math.max((areas.get(region) ?? 0) - most, 0)
    }),
  )
}

/** How untidy the regions look: a point for each cell that juts out. */
export function roughnessOf(puzzle: Puzzle): number {
  const [neighbours, regions] = [neighbourTable(gridOf(puzzle)), regionsOf(puzzle)]
  const juts = (cell: number) =>
    neighbours[cell].filter((next) => regions[next] === regions[cell]).length === 1
  return sum(
    [...regionCells(regions).values()].map((cells) =>
      // A straight region's two ends are no fault.
      cells.length === 1 ? ONE_CELL : Math.max(0, cells.filter(juts).length - 2),
    ),
  )
}
