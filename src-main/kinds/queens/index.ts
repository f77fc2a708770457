import type { Queens } from '@shared/kinds/queens/schema'
import type { Kind } from '@main/interfaces/kind'
import { queensExplainer } from './explainer'
import { queensGenerator } from './generate/generator'
import { QueensReasoner } from './logic/reasoner'
import { queensRepairer } from './repair/repairer'
import { queensEncoding } from './search/encoding'

export default {
  encode: queensEncoding,
  reason: (puzzle) => new QueensReasoner(puzzle),
  explainer: queensExplainer,
  repairer: queensRepairer,
  generator: queensGenerator,
} satisfies Kind<Queens>
