import { starsOf, type Queens } from '@shared/kinds/queens/schema'
import type { KindSolver } from '../kind'
import { queensAsp } from './asp'
import { crowdingRefuter } from './crowding'
import { queensModel } from './model'
import { presolveQueens } from './presolve'
import { searchQueens } from './search'

export const queensSolver: KindSolver<Queens> = {
  search: searchQueens,
  // The mask search knows only one star.
  patience: (puzzle) => (starsOf(puzzle) === 1 ? 20 * puzzle.size ** 2 : 0),
  model: queensModel,
  refuter: crowdingRefuter,
  asp: queensAsp,
  presolve: presolveQueens,
}
