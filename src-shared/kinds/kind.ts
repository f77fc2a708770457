import type * as v from 'valibot'
import type { CellMap } from '../cell-map'
import type { Scene } from '../draw/scene'
import type { Grid } from '../grid'

/** A solution in the form that its kind prints: queens' cells, digits or a route. */
export type Solution = number[]

/**
 * What each cell holds, in one form for every kind: 0 for nothing, otherwise a queen (1), a digit
 * or a pipe shape.
 */
export type Values = readonly number[]

/** A board being solved. `notes` has, for each cell, a bit for every value noted as possible. */
export interface Filling {
  values: Values
  notes?: ArrayLike<number>
}

/** A sentence and the cells that it is about. */
export interface Finding {
  text: string
  cells: readonly number[]
}

/** How a kind is published. */
export interface PrintManner<P> {
  /** The side of the smallest cell that can still be read, in points. */
  smallestCell: number
  /** Room for what is drawn outside the frame, in points. */
  overhang?: number
  /** What a book calls the kind, if its own name is said to be a trademark. */
  genericName?: string
  /** A few words each, for what a solver cannot tell from the picture. */
  notes?(puzzle: P, monochrome: boolean): string[]
  /** The same puzzle, shown so that it does not give its solution away. */
  concealed?(puzzle: P, solution: Solution): P
}

/** Everything about a kind of puzzle that needs no solver. Puzzles are immutable. */
export interface KindRules<P> {
  label: string
  schema: v.GenericSchema<unknown, P>
  /** The side lengths that the editor offers. */
  sizes: { min: number; max: number; usual: number; square: boolean }
  blank(grid: Grid): P
  /** The same size, options and title, with nothing drawn. */
  cleared(puzzle: P): P
  grid(puzzle: P): Grid
  /** "Queens" or "Star Battle", say. */
  variant(puzzle: P): string
  /** The rules, for a player. */
  instructions(puzzle: P): string

  /** What keeps a draft from being published. */
  problems(puzzle: P): Finding[]
  warnings(puzzle: P): Finding[]
  /** The rules that a part-filled board already breaks. */
  clashes(puzzle: P, values: Values): Finding[]
  /** Whether a board with no clashes is finished. */
  isComplete(puzzle: P, values: Values): boolean
  values(puzzle: P, solution: Solution): number[]

  remap(puzzle: P, map: CellMap): P
  /** Equal for boards that differ only in their labels, such as region numbers. */
  fingerprint(puzzle: P): string

  draw(scene: Scene, puzzle: P, filling?: Filling): void
  print: PrintManner<P>
  text(puzzle: P, solution?: Solution): string
  /** What a screen reader says is in a cell. */
  describeCell(puzzle: P, cell: number): string
}
