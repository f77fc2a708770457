import type * as v from 'valibot'
import type { KindRules } from '@shared/families/kind'
import { kenkenRules } from './kenken'
import { norinoriRules } from './norinori'
import { pipesRules } from './pipes'
import { queensRules } from './queens'
import { sudokuRules } from './sudoku'

const REGISTERED = {
  queens: queensRules,
  kenken: kenkenRules,
  sudoku: sudokuRules,
  pipes: pipesRules,
  norinori: norinoriRules,
}

export type Registered = typeof REGISTERED
export type KindName = keyof Registered
export type PuzzleOf<K extends KindName> = v.InferOutput<Registered[K]['schema']>
export type Puzzle = PuzzleOf<KindName>

export const RULES: Record<KindName, KindRules<Puzzle>> = REGISTERED

export const KIND_NAMES = Object.keys(RULES) as KindName[]

export const rulesOf = (puzzle: Puzzle): KindRules<Puzzle> => RULES[puzzle.kind]
