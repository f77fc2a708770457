import { neighbourTable, shortName } from '@shared/base/grid'
import { countOf } from '@shared/board/primitives'
import { SHADED_PER_REGION, type Norinori } from '@shared/kinds/norinori'
import { IS_SHADED, shadingKind } from '@main/families/shading/kind'

export default shadingKind<Norinori>(SHADED_PER_REGION, (puzzle) =>
  neighbourTable(puzzle).map((beside, cell) => ({
    technique: 'Domino',
    reason: `if ${shortName(puzzle, cell)} is shaded, it has exactly one shaded neighbour`,
    primitives: [{ ...countOf(beside, IS_SHADED, 1), when: { cell, values: IS_SHADED } }],
  })),
)
