import { regionCells } from '@shared/board/regions'
import type { Queens } from '@shared/kinds/queens/schema'
import type { Kind } from '@main/interfaces/kind'
import { queensExplainer } from './explainer'
import { blankFor, queensGenerator } from './generate/generator'
import { leastAreaFor } from './generate/shaping'
import { QueensReasoner } from './logic/reasoner'
import { queensRepairer } from './repair/repairer'
import { queensEncoding } from './search/encoding'
import { QUEENS_TECHNIQUES } from './logic/ladder'

export default {
  encode: queensEncoding,
  reason: (puzzle) => new QueensReasoner(puzzle),
  techniques: QUEENS_TECHNIQUES,
  explainer: queensExplainer,
  repairer: queensRepairer,
  generator: { ...queensGenerator, specimen: blankFor },
  symmetricDrafts: {
    options: ['stars', 'oneCellRegions'],
    blank: blankFor,
    // A region that is its own image may be several times the usual size.
    isWellShaped({ size, regions }, request) {
      const areas = [...regionCells(regions).values()].map(({ length }) => length)
      return (
        areas.every(
          (area) => area >= leastAreaFor(request) && area <= Math.max(13, 0.42 * regions.length),
        ) &&
        areas.filter((area) => area < 3).length <=
          Math.max(size / 3, request.symmetry === 'quarter' ? 4 : 0)
      )
    },
  },
} satisfies Kind<Queens>
