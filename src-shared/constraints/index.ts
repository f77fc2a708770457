import { extraRegion, plainCage } from './area'
import { arrow } from './arrow'
import { between } from './between'
import { chessRules } from './chess'
import { classLines } from './classes'
import type { ConstraintRules, OwnRule } from './constraint'
import { diagonals } from './diagonal'
import { disjointGroups } from './disjoint-groups'
import { dots } from './dot'
import { extremes } from './extreme'
import { greater } from './greater'
import { littleKiller } from './little-killer'
import { nabner } from './nabner'
import { ownDot, ownLine } from './own'
import { palindrome } from './palindrome'
import { parities } from './parity'
import { quad } from './quad'
import { regionSum } from './region-sum'
import { renban } from './renban'
import { sandwich } from './sandwich'
import { skyscraper } from './skyscraper'
import { slowThermo, thermo } from './thermo'
import { whisper } from './whisper'
import { xSum } from './x-sum'
import { xv } from './xv'
import { zipper } from './zipper'

/** In the order in which they are drawn, and their rules are told. */
const REGISTERED = [
  extraRegion,
  plainCage,
  ...extremes,
  ...diagonals,
  ...chessRules,
  disjointGroups,
  thermo,
  slowThermo,
  whisper,
  renban,
  regionSum,
  palindrome,
  ...classLines,
  zipper,
  nabner,
  ...parities,
  between,
  ownLine,
  arrow,
  ...dots,
  ...xv,
  greater,
  ownDot,
  quad,
  littleKiller,
  sandwich,
  xSum,
  skyscraper,
]

type Of<Rules> = Rules extends ConstraintRules<infer C> ? C : never

/** An entry in a Sudoku's `constraints`. */
export type Constraint = Of<(typeof REGISTERED)[number]>

/** One that lies on some cells. */
export type DrawnConstraint = Extract<Constraint, { cells: number[] }>

export const isDrawn = (constraint: Constraint): constraint is DrawnConstraint =>
  constraintRules(constraint).shape !== 'global'

/** One that the setter has defined. */
export type OwnConstraint = Extract<Constraint, OwnRule>

export const isOwn = (constraint: Constraint): constraint is OwnConstraint =>
  constraintRules(constraint).own !== undefined

export const CONSTRAINTS = REGISTERED as ConstraintRules<Constraint>[]

const BY_TYPE = Object.fromEntries(CONSTRAINTS.map((rules) => [rules.type, rules]))

export const constraintRules = ({ type }: { type: string }): ConstraintRules<Constraint> =>
  BY_TYPE[type]
