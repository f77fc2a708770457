import type * as v from 'valibot'
import type { KindRules } from '@shared/families/kind'
import { kenkenRules } from './kenken'
import { litsRules } from './lits'
import { norinoriRules } from './norinori'
import { pipesRules } from './pipes'
import { queensRules } from './queens'
import { rippleRules } from './ripple'
import { sudokuRules } from './sudoku'
import { suguruRules } from './suguru'

const REGISTERED = {
  queens: queensRules,
  kenken: kenkenRules,
  sudoku: sudokuRules,
  pipes: pipesRules,
  suguru: suguruRules,
  ripple: rippleRules,
  norinori: norinoriRules,
  lits: litsRules,
}

export type Registered = typeof REGISTERED
export type KindName = keyof Registered
export type PuzzleOf<K extends KindName> = v.InferOutput<Registered[K]['schema']>
export type Puzzle = PuzzleOf<KindName>

export const RULES: Record<KindName, KindRules<Puzzle>> = REGISTERED

export const KIND_NAMES = Object.keys(RULES) as KindName[]

export const rulesOf = (puzzle: Puzzle): KindRules<Puzzle> => RULES[puzzle.kind]
