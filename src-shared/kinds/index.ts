import type { KindRules } from './kind'
import { queensRules } from './queens/rules'
import type { Queens } from './queens/schema'

export type Puzzle = Queens
export type KindName = Puzzle['kind']

export const RULES: Record<KindName, KindRules<Puzzle>> = {
  queens: queensRules,
}

export const KIND_NAMES = Object.keys(RULES) as KindName[]

export const rulesOf = (puzzle: Puzzle): KindRules<Puzzle> => RULES[puzzle.kind]
