import { numbersApart, shadingApart } from './apart'
import { apartAcrossWalls } from './apart-across-walls'
import { cluesShaded } from './clues-shaded'
import { connected } from './connected'
import { connectedInRegion } from './connected-in-region'
import { consecutiveRegions } from './consecutive-regions'
import { count } from './count'
import { countsDiffer } from './counts-differ'
import { dominoes } from './dominoes'
import { latin } from './latin'
import { numberLineClues, shadingLineClues } from './line-clues'
import { maxRun } from './max-run'
import { neighbourClues } from './neighbour-clues'
import { noSquare } from './no-square'
import { oneToSize } from './one-to-size'
import { oneWall } from './one-wall'
import { rectangles } from './rectangles'
import { numberRegionClues, shadingRegionClues } from './region-clues'
import { ripple } from './ripple'
import type { AnyRule, Fill, RuleType } from './rule'
import { shapesDiffer } from './shapes-differ'
import { sizesDiffer } from './sizes-differ'
import { stacked } from './stacked'
import { wholeRegions } from './whole-regions'

/** In the order in which they are told to a player. */
const REGISTERED = [
  count,
  shadingRegionClues,
  neighbourClues,
  shadingLineClues,
  cluesShaded,
  wholeRegions,
  connectedInRegion,
  dominoes,
  rectangles,
  shadingApart,
  apartAcrossWalls,
  connected,
  noSquare,
  maxRun,
  oneWall,
  countsDiffer,
  shapesDiffer,
  sizesDiffer,

  oneToSize,
  latin,
  numberRegionClues,
  numberLineClues,
  consecutiveRegions,
  numbersApart,
  ripple,
  stacked,
] as const

type Of<Type> = Type extends RuleType<infer R> ? { [Key in keyof R]: R[Key] } : never

/** An entry in a puzzle's `rules`. */
export type Rule = Of<(typeof REGISTERED)[number]>

export const RULE_TYPES = REGISTERED as readonly RuleType<AnyRule>[]

const BY_NAME = Object.fromEntries(RULE_TYPES.map((each) => [`${each.fill} ${each.type}`, each]))

export const ruleType = (fill: Fill, { type }: AnyRule): RuleType<AnyRule> =>
  BY_NAME[`${fill} ${type}`]

/** Every rule that a setter is offered. */
export const formsFor = (fill: Fill): Rule[] =>
  RULE_TYPES.filter((each) => each.fill === fill).flatMap(({ type, forms = [{}] }) =>
    forms.map((form) => ({ type, ...form }) as Rule),
  )
