import type { Pipes } from '@shared/kinds/pipes/schema'
import type { KindCraft } from '../craft'
import { pipesGenerator } from './generator'
import { PipesReasoner } from './reasoner'

export const pipesCraft: KindCraft<Pipes> = {
  reason: (puzzle) => new PipesReasoner(puzzle),
  generator: pipesGenerator,
}
