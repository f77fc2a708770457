import { distinct, memoize, range } from '@shared/base/lists'
import { regionCells, unpaintedCells } from '@shared/board/regions'
import { queensUnits } from '@shared/kinds/queens'
import { QUEEN, starsOf, type Queens } from '@shared/kinds/queens/schema'
import { atMost, exactly, type CellModel, type Count, type Literal } from '@main/solving/model'

export const queenAt = (cell: number): Literal => cell + 1

/** Queens touch exactly when they share a 2×2 block. */
const blockCounts = memoize((size: number): Count[] =>
  range(size * (size - 1))
    .filter((cell) => cell % size < size - 1)
    .map((cell) => atMost(1, [cell, cell + 1, cell + size, cell + size + 1].map(queenAt))),
)

export function queensModel(puzzle: Queens): CellModel {
  const { size, regions, givens = [], blocked = [] } = puzzle
  const stars = starsOf(puzzle)
  const missingRegions = size - regionCells(regions).size
  return {
    variables: regions.length,
    counts: [
      ...givens.map((cell) => exactly(1, [queenAt(cell)])),
      atMost(0, distinct(blocked).map(queenAt)),
      // The other rules imply this one, but only by counting, which SAT solvers do badly.
      missingRegions < 0
        ? exactly(1, [])
        : exactly(missingRegions * stars, unpaintedCells(regions).map(queenAt)),
      ...queensUnits(puzzle).map((unit) => exactly(stars, unit.cells.map(queenAt))),
      ...blockCounts(size),
    ],
    implications: [],
    connections: [],
    literalOf: (cell, value) => (value === QUEEN ? queenAt(cell) : -queenAt(cell)),
    decode: (isTrue) => range(regions.length).filter((cell) => isTrue(queenAt(cell))),
    identify: (queens) => queens.map(queenAt),
  }
}
