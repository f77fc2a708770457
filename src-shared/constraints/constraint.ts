import type * as v from 'valibot'
import type { CellMap } from '@shared/base/cell-map'
import { square, type Grid } from '@shared/base/grid'
import type { Primitive } from '@shared/board/primitives'
import type { Unit } from '@shared/board/units'
import type { Cells, Values } from '@shared/board/values'
import type { Scene } from '@shared/draw/scene'

/** A constraint that is drawn on some cells. With a `value` of null it is a draft. */
export interface Drawn<Type extends string = string> {
  type: Type
  cells: number[]
  value?: number | null
}

/** What a constraint of the setter's own says. With no pairs it is a draft. */
export interface OwnRule {
  name: string
  /** The digits that may be neighbours, either way round. */
  pairs: number[][]
}

export const LONGEST_OWN_NAME = 30

export const BLANK_RULE: OwnRule = { name: 'My rule', pairs: [] }

/** The board that a constraint lies on. */
export interface ConstraintBoard {
  /** The largest digit, and the side too unless there is a `grid`. */
  size: number
  grid?: Grid
  units: readonly Unit[]
  constraints: readonly { type: string; cells?: Cells }[]
}

export const gridUnder = ({ size, grid = square(size) }: ConstraintBoard): Grid => grid

/**
 * Where a constraint lies, which picks its tool: everywhere, on single cells, on a set of cells,
 * between two, between four, along a line, or in the margin of a row or column or of a diagonal.
 */
export type Shape = 'global' | 'cell' | 'area' | 'edge' | 'corner' | 'line' | 'row' | 'diagonal'

/** What the setter can type into a constraint. */
export interface Clue<C> {
  label: string
  /** Empty for a draft. */
  text(constraint: C, size: number): string
  /** The keys that some figures set. */
  typed(figures: string): Partial<C>
  /** For a clue with no usual value: the keys that the digits in its cells meet. */
  of?(held: number[], size: number): Partial<C>
}

/** How lines are told apart where the rules are read: by colour, by pattern, or by both if unsaid. */
export type LineLook = 'colour' | 'pattern'

/** What the wording of a rule depends on, beside the size. */
export interface Setting {
  isJigsaw?: boolean
  lines?: LineLook
}

/** The names that solvers have for a type's steps, where they have any. */
export type NamedSteps = Partial<
  Record<
    /** What no way of filling the clue has, and the digits that every way has. */
    'whole' | 'held',
    { technique: string; text: string }
  >
>

/** All that is known of one type of constraint. The rest of Regent derives what it needs. */
export interface ConstraintRules<C extends { type: string }> {
  type: C['type']
  /** The keys beside `type`. */
  fields: v.ObjectEntries
  shape: Shape
  /** How much the order of its cells matters. */
  order: 'fixed' | 'either way' | 'any'
  label: string
  clue?: Clue<C>
  /** For a type that holds an `OwnRule`, and which Regent therefore never draws by itself. */
  own?: {
    /** The letter that it shows. */
    mark(rule: OwnRule): string
    /** Equal for tables that allow the same pairs, and empty for a draft. */
    meaning(rule: OwnRule): string
  }
  /** The version of the pack format that brought it in, if that is after 2. */
  since?: number
  /** Whether it needs boxes or a square. One in the margin does without saying. */
  needsSudoku?: boolean
  /** For a rule that holds wherever there is no clue of these types. */
  exceptAt?: readonly string[]
  /** For a clue that some rules say is given wherever it fits: those rules, and what to say without them. */
  unlessAll?: { types: readonly string[]; instruction: string }
  /** The lengths that look well, for a line or an area that Regent draws. */
  lengths?(size: number): [least: number, most: number]
  /** Its sentence in the rules for players. */
  instruction(constraint: C, size: number, setting: Setting): string
  /** What is wrong with it on a board with digits up to `size`, as the end of a sentence about it. */
  fault?(constraint: C, grid: Grid, size: number): string | false | undefined
  name(constraint: C, grid: Grid): string
  cells(constraint: C, grid: Grid): Cells

  /** Its meaning, from which come search, every engine, clashes, repairs and deductions. */
  primitives(constraint: C, board: ConstraintBoard): Primitive[]
  /** What a deduction says of it, given its name. */
  reason(name: string, constraint: C, size: number): string
  steps?: NamedSteps
  /** The digits that break it, with 0 for a blank, where its primitives would blame the wrong ones. */
  brokenCells?(constraint: C, board: ConstraintBoard, digits: Values): Cells

  /** Null if losing cells cuts it. Whether it suits its new place is for `fault` to say. */
  moved(constraint: C, map: CellMap): C | null
  /** For one that names digits: without those that a board of this size lacks. */
  withDigitsUpTo?(constraint: C, size: number): C
  /** Drawn under the grid lines and the digits. */
  draw?(scene: Scene, constraint: C): void
  /** Drawn over the grid lines. */
  drawOver?(scene: Scene, constraint: C, size: number): void
}
