import { entriesOf } from '@main/families/digits/logic/descriptions'
import { kenkenReasoner } from './reasoner'

const cages = [{ cells: [0, 1], op: '+' as const, target: 3 }]

export const KENKEN_TECHNIQUES = entriesOf(
  kenkenReasoner({ kind: 'kenken', size: 3, cages }).ladder,
)
