import type { KindRules } from './kind'
import { kenkenRules } from './kenken/rules'
import type { KenKen } from './kenken/schema'
import { pipesRules } from './pipes/rules'
import type { Pipes } from './pipes/schema'
import { queensRules } from './queens/rules'
import type { Queens } from './queens/schema'
import { sudokuRules } from './sudoku/rules'
import type { Sudoku } from './sudoku/schema'

export type Puzzle = Queens | KenKen | Sudoku | Pipes
export type KindName = Puzzle['kind']

export const RULES: Record<KindName, KindRules<Puzzle>> = {
  queens: queensRules,
  kenken: kenkenRules,
  sudoku: sudokuRules,
  pipes: pipesRules,
}

export const KIND_NAMES = Object.keys(RULES) as KindName[]

export const rulesOf = (puzzle: Puzzle): KindRules<Puzzle> => RULES[puzzle.kind]
