import type { Grid } from '@shared/base/grid'
import type { Cells, Solution, Values } from './values'

/*
 * The few forms in which any rule is stated. Search, every engine's encoding and plain deductions
 * are written once, over these. A set of values is a mask, with bit v for value v.
 */

export interface AllDifferent {
  type: 'allDifferent'
  cells: Cells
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

/** Reads the cells in order. States are told apart as JSON, and null is a dead end. */
export interface Automaton<State = unknown> {
  type: 'automaton'
  cells: Cells
  start: State
  step(state: State, value: number, position: number): State | null
  accepts(state: State): boolean
}

/** The cells that hold one of `values` are all joined by their sides. */
export interface Connected {
  type: 'connected'
  cells: Cells
  values: number
}

export type Primitive = AllDifferent | CellCount | Pair | Automaton | Connected

export const allDifferent = (cells: Cells): AllDifferent => ({ type: 'allDifferent', cells })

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

export const linearSum = (cells: Cells, total: number, weights?: Cells): Automaton<number> => ({
  type: 'automaton',
  cells,
  start: 0,
  step: (sum, value, position) => sum + value * (weights?.[position] ?? 1),
  accepts: (sum) => sum === total,
})

export const connected = (cells: Cells, values: number): Connected => ({
  type: 'connected',
  cells,
  values,
})

/** Every cell that a primitive looks at. */
export const scopeOf = (primitive: Primitive): Cells =>
  primitive.type === 'count' && primitive.when
    ? [primitive.when.cell, ...primitive.cells]
    : primitive.cells

/** What a person would apply in one step. */
export interface Rule {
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
}

/** A whole puzzle in primitives. */
export interface Statement extends Domain {
  rules: Rule[]
  solutionOf(values: number[]): Solution
  valuesOf(solution: Solution): Values
}
