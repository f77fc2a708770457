import { cellsOf, square } from '@shared/base/grid'
import { groupBy } from '@shared/base/lists'
import { randomTurn, type Style } from './figure'
import { cutLanes } from './lanes'

/** Diagonal bands from edge to edge, some of them cut across. */
export const stripes: Style = (size, random, budget) => {
  const bandOf: number[] = []
  for (let band = 0; bandOf.length < 2 * size - 1; band++) {
    const left = 2 * size - 1 - bandOf.length
    const width = left < 5 ? left : band === 0 ? 2 + random.below(3) : random.pick([2, 2, 3])
    for (let i = 0; i < width; i++) bandOf.push(band)
  }
  const along = (cell: number) => Math.floor(cell / size) - (cell % size)
  const bands = groupBy(
    cellsOf(square(size)),
    (cell) => bandOf[Math.floor(cell / size) + (cell % size)],
  )
  const placed = randomTurn(size, random)
  const lanes = [...bands.values()].map((cells) => ({
    cells: cells.sort((a, b) => along(a) - along(b)).map(placed),
  }))
  return cutLanes(size, lanes, random, budget)
}
