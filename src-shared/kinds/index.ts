import type * as v from 'valibot'
import type { KindRules } from '@shared/families/kind'
import { CUSTOM_MANIFEST, GENRE_MANIFESTS } from '@shared/regions/manifest'
import { kenkenRules } from './kenken'
import { pipesRules } from './pipes'
import { queensRules } from './queens'
import { sudokuRules } from './sudoku'

/** The kinds with code of their own. Any other is a list of rules. */
const TUNED = { queens: queensRules, kenken: kenkenRules, sudoku: sudokuRules, pipes: pipesRules }

const REGISTERED = { ...TUNED, ...GENRE_MANIFESTS, custom: CUSTOM_MANIFEST }

export type TunedKind = keyof typeof TUNED

export const TUNED_KINDS = Object.keys(TUNED) as TunedKind[]

export type Registered = typeof REGISTERED
export type KindName = keyof Registered
export type PuzzleOf<K extends KindName> = v.InferOutput<Registered[K]['schema']>
export type Puzzle = PuzzleOf<KindName>

export const RULES = REGISTERED as Record<KindName, KindRules<Puzzle>>

export const KIND_NAMES = Object.keys(RULES) as KindName[]

/** Those whose name is enough to say what their rules are. */
export const NAMED_KINDS = KIND_NAMES.filter((kind) => !RULES[kind].forPuzzle)

export const rulesOf = (puzzle: Puzzle): KindRules<Puzzle> =>
  RULES[puzzle.kind].forPuzzle?.(puzzle) ?? RULES[puzzle.kind]
