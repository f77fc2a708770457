import type { Heeding } from '@shared/board/fields'
import { pieceName, starsOf, type Queens } from '@shared/kinds/queens/schema'
import type { Encoding } from '@main/engines/encoding'
import type { CellModel } from '@main/solving/model'
import { queensAsp } from './asp'
import { crowdingRefuter } from './crowding'
import { queensModel } from './model'
import { presolveQueens } from './presolve'
import { queensFastPath } from './search'

export const queensEncoding = (
  puzzle: Heeding<Queens, 'size' | 'regions' | 'stars' | 'givens' | 'blocked'>,
): Encoding<CellModel> => ({
  model: () => queensModel(puzzle),
  legend: () => ({
    variables: puzzle.size ** 2,
    lines: [
      `Variable (row - 1) * ${puzzle.size} + column is true when that cell holds a ${pieceName(puzzle)}.`,
    ],
  }),
  asp: () => queensAsp(puzzle),
  // The mask search knows only one star.
  fastPath: starsOf(puzzle) === 1 ? queensFastPath(puzzle) : undefined,
  refuter: () => crowdingRefuter(puzzle),
  presolve: () => presolveQueens(puzzle),
})
