import type { Pipes } from '@shared/kinds/pipes/schema'
import type { KindSolver } from '../kind'
import { pipesAsp } from './asp'
import { pipesModel } from './model'
import { searchPipes } from './search'

export const pipesSolver: KindSolver<Pipes> = {
  search: searchPipes,
  patience: ({ tiles }) => 2000 + 60 * tiles.length,
  model: pipesModel,
  asp: pipesAsp,
}
