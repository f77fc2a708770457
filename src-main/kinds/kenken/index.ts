import type { KenKen } from '@shared/kinds/kenken/schema'
import type { Kind } from '@main/interfaces/kind'
import { kenkenEncoding } from './encoding'
import { kenkenExplainer } from './explainer'
import { kenkenGenerator } from './generator'
import { kenkenReasoner } from './reasoner'
import { kenkenRepairer } from './repairer'
import { KENKEN_TECHNIQUES } from './techniques'

export default {
  encode: kenkenEncoding,
  reason: kenkenReasoner,
  techniques: KENKEN_TECHNIQUES,
  explainer: kenkenExplainer,
  repairer: kenkenRepairer,
  generator: kenkenGenerator,
  symmetricDrafts: {
    options: ['operators'],
    blank: ({ size, operators }) => ({
      kind: 'kenken',
      size,
      cages: [],
      ...(operators && { operators }),
    }),
    isWellShaped: ({ size, cages }) =>
      cages.filter(({ cells }) => cells.length === 1).length < size,
  },
} satisfies Kind<KenKen>
