import type { Grid } from '@shared/base/grid'
import type { Cells, Solution, Values } from './values'

/*
 * The few forms in which any rule is stated. Search, every engine's encoding and plain deductions
 * are written once, over these. A set of values is a mask, with bit v for value v.
 */

export interface AllDifferent {
  type: 'allDifferent'
  cells: Cells
  /** Present if there are as many of these as cells, so that each must be somewhere. */
  values?: number
}

/** None of the cells that the one cell bars for its value holds that too. Each must bar it in turn. */
export interface Bars {
  type: 'bars'
  cells: readonly [number]
  barred(value: number): Cells
}

/** Between `min` and `max` of the cells hold one of `values`. */
export interface CellCount {
  type: 'count'
  cells: Cells
  values: number
  min: number
  max: number
  /** It applies only if this cell holds one of these. Meant for counts of a few cells. */
  when?: { cell: number; values: number }
}

export interface Pair {
  type: 'pair'
  cells: readonly [number, number]
  allows(first: number, second: number): boolean
}

/** The values, each times its cell's weight, add up to `total`. No cell comes twice. */
export interface Sum {
  type: 'sum'
  cells: Cells
  weights: readonly number[]
  total: number
}

/** The cells fit one of the rows, which has a mask for each. No solution may fit two. */
export interface Cases {
  type: 'cases'
  cells: Cells
  rows: readonly (readonly number[])[]
  /** Values whose places all but decide the row, and which a search does well to place first. */
  keyValues?: number
}

/** Reads the cells in order. States are told apart as JSON, and null is a dead end. */
export interface Automaton<State = unknown> {
  type: 'automaton'
  cells: Cells
  start: State
  step(state: State, value: number, position: number): State | null
  accepts(state: State): boolean
}

/** The cells that hold one of `values` are all joined by their sides, or by `corners` too. */
export interface Connected {
  type: 'connected'
  cells: Cells
  values: number
  corners?: boolean
}

/** Some cells, of which from `min` to `max` hold one of the values that a primitive is about. */
export interface Share {
  cells: Cells
  min: number
  max: number
}

/** Those that hold one of `values` are joined by their sides, and few enough to list their shapes. */
export interface Piece extends Share {
  type: 'piece'
  values: number
}

/** What holds one of `values` differs between two sets of cells. By shape, each must be a `Piece`. */
export interface Unlike {
  type: 'unlike'
  cells: Cells
  values: number
  by: 'count' | 'shape'
  sides: readonly [Share, Share]
  /** With these pairs, each a cell of either side, it applies only if both of some pair hold. */
  where?: readonly Cells[]
}

export type Primitive =
  AllDifferent | Bars | CellCount | Pair | Sum | Cases | Automaton | Connected | Piece | Unlike

export const allDifferent = (cells: Cells): AllDifferent => ({ type: 'allDifferent', cells })

export const bars = (cell: number, barred: Bars['barred']): Bars => ({
  type: 'bars',
  cells: [cell],
  barred,
})

export const countOf = (cells: Cells, values: number, min: number, max = min): CellCount => ({
  type: 'count',
  cells,
  values,
  min,
  max,
})

/** Each cell of a line with the next. */
export const pairsAlong = (cells: Cells, allows: Pair['allows']): Pair[] =>
  cells.slice(1).map((next, i) => ({ type: 'pair', cells: [cells[i], next], allows }))

/** A cell that is listed twice counts twice. */
export function linearSum(cells: Cells, total: number, weights?: readonly number[]): Sum {
  const merged = new Map<number, number>()
  cells.forEach((cell, i) => merged.set(cell, (merged.get(cell) ?? 0) + (weights?.[i] ?? 1)))
  const terms = [...merged].filter(([, weight]) => weight !== 0)
  return {
    type: 'sum',
    cells: terms.map(([cell]) => cell),
    weights: terms.map(([, weight]) => weight),
    total,
  }
}

export const casesOf = (cells: Cells, rows: Cases['rows']): Cases => ({
  type: 'cases',
  cells,
  rows,
})

export const connected = (cells: Cells, values: number, corners = false): Connected => ({
  type: 'connected',
  cells,
  values,
  corners,
})

/** Every cell that a primitive looks at. */
export const scopeOf = (primitive: Primitive): Cells =>
  primitive.type === 'count' && primitive.when
    ? [primitive.when.cell, ...primitive.cells]
    : primitive.cells

/** What a person would apply in one step. */
export interface StatedRule {
  /** The name of such steps. */
  technique: string
  /** A clause that states it: "digits rise along the thermometer from r1c1 to r1c4". */
  reason: string
  primitives: Primitive[]
}

/** The values that any cell of a grid may hold. */
export interface Domain {
  grid: Grid
  values: number
  /** Whether other rules keep two cells different, which lets a primitive say more. */
  differ?(a: number, b: number): boolean
}

/** A whole puzzle in primitives. */
export interface Statement extends Domain {
  /** Where cells differ in the values that they may hold, a mask for each. */
  candidates?: ArrayLike<number>
  rules: StatedRule[]
  solutionOf(values: number[]): Solution
  valuesOf(solution: Solution): Values
}
