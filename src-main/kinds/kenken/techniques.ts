import { DESCRIPTIONS } from '@main/families/digits/logic/descriptions'
import { kenkenReasoner } from './reasoner'
import { techniqueList } from '@main/solving/reasoning'

const cages = [{ cells: [0, 1], op: '+' as const, target: 3 }]

export const KENKEN_TECHNIQUES = techniqueList(
  kenkenReasoner({ kind: 'kenken', size: 3, cages }).ladder,
  DESCRIPTIONS,
)
