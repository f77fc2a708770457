import { neighbourTable, cellName } from '@shared/base/grid'
import { countOf, type Rule } from '@shared/board/primitives'
import { SHADED_PER_REGION, type Norinori } from '@shared/kinds/norinori'
import type { TechniqueEntry } from '@shared/puzzles/logic'
import { IS_SHADED, shadingKind } from '@main/families/shading/kind'

const DOMINO: TechniqueEntry = {
  technique: 'Domino',
  difficulty: 'easy',
  text: 'A shaded cell has its partner, or one place for it. A cell that could have none, or too many, is empty.',
}

const dominoRules = (puzzle: Norinori): Rule[] =>
  neighbourTable(puzzle).map((beside, cell) => ({
    technique: DOMINO.technique,
    reason: `a shaded ${cellName(puzzle, cell)} has exactly one shaded neighbour`,
    primitives: [{ ...countOf(beside, IS_SHADED, 1), when: { cell, values: IS_SHADED } }],
  }))

export default shadingKind<Norinori>(SHADED_PER_REGION, dominoRules, [DOMINO])
