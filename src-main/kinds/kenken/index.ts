import type { KenKen } from '@shared/kinds/kenken/schema'
import type { Kind } from '@main/interfaces/kind'
import { kenkenEncoding } from './encoding'
import { kenkenExplainer } from './explainer'
import { kenkenGenerator } from './generator'
import { kenkenReasoner } from './reasoner'
import { kenkenRepairer } from './repairer'

export default {
  encode: kenkenEncoding,
  reason: kenkenReasoner,
  explainer: kenkenExplainer,
  repairer: kenkenRepairer,
  generator: kenkenGenerator,
} satisfies Kind<KenKen>
