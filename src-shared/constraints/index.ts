import type { ConstraintRules } from './constraint'
import { diagonals } from './diagonal'
import { thermo } from './thermo'

const REGISTERED = [...diagonals, thermo]

type Of<Rules> = Rules extends ConstraintRules<infer C> ? C : never

/** An entry in a Sudoku's `constraints`. */
export type Constraint = Of<(typeof REGISTERED)[number]>

export const CONSTRAINTS: ConstraintRules<Constraint>[] = REGISTERED

const BY_TYPE = Object.fromEntries(CONSTRAINTS.map((rules) => [rules.type, rules]))

export const constraintRules = ({ type }: Constraint): ConstraintRules<Constraint> => BY_TYPE[type]
