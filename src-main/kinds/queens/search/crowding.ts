import { hasBit } from '@shared/base/bits'
import { range } from '@shared/base/lists'
import { regionCells, renumbered } from '@shared/board/regions'
import { starsOf, type Queens } from '@shared/kinds/queens/schema'
import type { Refuter } from '@main/solving/learner/learner'
import { Matcher } from '@main/solving/matching'
import { failsByWeighing } from '@main/solving/weighing'
import { queenAt, queensModel } from './model'

/** A search of this many steps has taken about as long as weighing will. */
const STEPS_BEFORE_WEIGHING = 1000
/** With several stars a crowd seldom forms during the search, so it is not looked for at every step. */
const STEPS_BETWEEN_LOOKS = 32

/**
 * Refutes k regions inside fewer than k rows or columns, and k rows inside fewer than k columns.
 * The unpainted cells stand in for each region that is still missing. Several stars can be
 * crowded in more ways than that, so a long search weighs the whole board once.
 */
export function crowdingRefuter(puzzle: Queens): Refuter {
  const { size, regions } = puzzle
  const painted = regionCells(regions).size
  if (painted > size) return () => []
  const cells = range(regions.length)
  const regionOf = renumbered(regions).map((region) => region ?? painted)
  const rowOf = cells.map((cell) => Math.floor(cell / size))
  const columnOf = cells.map((cell) => cell % size)
  const [regionRows, regionColumns, rowColumns] = range(3).map(() => new Int32Array(size + 1))
  const pairings = [
    { options: regionRows, itemOf: regionOf, slotOf: rowOf },
    { options: regionColumns, itemOf: regionOf, slotOf: columnOf },
    { options: rowColumns, itemOf: rowOf, slotOf: columnOf },
  ]
  const matcher = new Matcher()

  const period = starsOf(puzzle) > 1 ? STEPS_BETWEEN_LOOKS : 1
  let calls = 0

  return (isTrue) => {
    if (period > 1 && calls === STEPS_BEFORE_WEIGHING) {
      const { variables, counts } = queensModel(puzzle)
      if (failsByWeighing(variables, counts)) return []
    }
    if (calls++ % period !== 0) return null
    for (const { options } of pairings) options.fill(0)
    for (let cell = 0; cell < cells.length; cell++) {
      if (isTrue(-queenAt(cell))) continue
      regionRows[regionOf[cell]] |= 1 << rowOf[cell]
      regionColumns[regionOf[cell]] |= 1 << columnOf[cell]
      rowColumns[rowOf[cell]] |= 1 << columnOf[cell]
    }
    regionRows.fill(regionRows[painted], painted)
    regionColumns.fill(regionColumns[painted], painted)
    for (const { options, itemOf, slotOf } of pairings) {
      let crowd = matcher.findCrowd(options, (1 << size) - 1)
      if (crowd === 0) continue
      if (itemOf === regionOf && crowd >> painted) crowd |= 1 << painted
      const isWayOut = (cell: number) =>
        hasBit(crowd, itemOf[cell]) && !hasBit(matcher.crowdedSlots, slotOf[cell])
      return cells.filter(isWayOut).map(queenAt)
    }
    return null
  }
}
