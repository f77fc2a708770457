import * as v from 'valibot'
import type { Grid } from '@shared/base/grid'
import { listed } from '@shared/base/words'
import type { Primitive } from '@shared/board/primitives'
import type { Cells, Clash, Values } from '@shared/board/values'
import type { Board } from './board'
import type { Words } from './words'

export const FILLS = ['shading', 'numbers'] as const

/** What a solver puts in the cells. */
export type Fill = (typeof FILLS)[number]

/** One thing that a rule asks of one place on the board. */
export interface Condition extends Pick<Clash, 'margin'> {
  primitive: Primitive
  /** The row, column or region that it is about, if it is about a whole one. */
  name?(board: Board): string
  /** A clause that states it: "the blue region has two shaded cells". */
  reason(board: Board): string
  /** What a player is told when these cells break it. */
  fault(board: Board, cells: Cells): string
}

/** What one condition has just settled or ruled out. */
export interface Consequence {
  board: Board
  condition: Condition
  removed: readonly [cell: number, values: number][]
}

/** The step that applies one of a rule's conditions by itself. */
export interface DirectStep {
  technique: string
  /** How hard it is within its level, from 0 up to 1. */
  effort: number
  /** What it is, for the list of techniques. */
  text: string
  /** Without this it is easy. */
  isMedium?: boolean
  /** For a rule with several steps, whether this is the one. */
  explains?(consequence: Consequence): boolean
  /** Why it follows, if more can be said than the condition's reason. */
  argument?(consequence: Consequence): string
}

/** An entry in a puzzle's `rules`. */
export type AnyRule = { type: string } & Record<string, unknown>

/** What a rule can read of a board, beside its outline. */
export type Reading = 'regions' | 'clues' | 'line clues' | 'constraints'

/** A value for some cells, rows or columns, each by its number. */
export type Entries = Record<number, number>

/**
 * A tiny board, filled once so that it obeys a rule and once so that it does not. Each text has a
 * word for each row, and a character for each cell.
 */
export interface Illustration {
  regions?: string
  clues?: Entries
  rowClues?: Entries
  right: string
  wrong: string
}

/** A number in a rule that the setter can change. It is written to each of its keys. */
export interface Amount {
  keys: string[]
  least: number
  /** How much larger the sentence's number is. */
  excess?: number
}

/** All that is known of one type of rule. Everything else is derived from its conditions. */
export interface RuleType<R extends { type: string }> {
  type: R['type']
  fill: Fill
  /** The keys beside `type`. */
  fields?: v.ObjectEntries
  /** What is wrong with it among these rules, as the end of a sentence about it. */
  fault?(rule: R, rules: readonly AnyRule[]): string | false | undefined
  /** The same for a setter, in a sentence that names no key. */
  needs?: string
  /** Each choice of its parameters that a setter is offered, if it has any. */
  forms?: Omit<R, 'type'>[]
  amounts?(rule: R): Amount[]
  /** More words to find it by. */
  also?(rule: R): string
  /** There is none for a number that is too large to draw. */
  illustration(rule: R): Illustration | undefined
  /** A rule that reads nothing has its conditions worked out once for each outline. */
  reads(rule: R): Reading[]
  conditions(rule: R, board: Board): Condition[]
  /** For players. It is given all the rules of its type, which may then share a sentence. With no grid, it suits any. */
  sentences(rules: R[], words: Words, grid?: Grid): string[]
  /** With none, it goes without saying: a digit that is written in leaves the cells that it bars. */
  steps?(rule: R, rules: readonly AnyRule[]): DirectStep[]

  /** How many cells of a region it lets be shaded. */
  bounds?(rule: R, board: Board, region: number): [min: number, max: number] | undefined
  /** For a rule that sets the digits: the largest that a cell may hold, or 0. */
  largest?(board: Board, cell: number): number
  /** The longest side and the largest region that it has digits for. */
  limits?: { side?: number; region?: number }
  /** The cells that it shades before a player starts. */
  shaded?(board: Board): Cells
  /** Whether it keeps the digits of two cells different. */
  differ?(board: Board, a: number, b: number): boolean
  /** The clue that a finished board could have in a cell. Null is none, and undefined any. */
  clueAt?(rule: R, board: Board, values: Values, cell: number): number | null | undefined
  /** The same, for a row or column. */
  lineClue?(values: Values, cells: Cells): number
  /** Whether it tells up from down, so that a board which is turned is another puzzle. */
  isUpright?: boolean
}

export const oneOf = <const T extends readonly string[]>(choices: T) =>
  v.picklist(choices, ({ received }) => `must be ${listed(choices, 'or')}, not ${received}`)
