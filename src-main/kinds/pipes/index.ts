import type { Pipes } from '@shared/kinds/pipes/schema'
import type { Kind } from '@main/interfaces/kind'
import { pipesExplainer } from './explainer'
import { pipesGenerator } from './generate/generator'
import { PIPES_TECHNIQUES, PipesReasoner } from './logic/reasoner'
import { pipesRepairer } from './repair/repairer'
import { pipesEncoding } from './search/encoding'

export default {
  encode: pipesEncoding,
  reason: (puzzle, proved) => new PipesReasoner(puzzle, proved),
  techniques: PIPES_TECHNIQUES,
  explainer: pipesExplainer,
  repairer: pipesRepairer,
  generator: pipesGenerator,
} satisfies Kind<Pipes>
