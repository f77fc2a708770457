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

export type Cells = readonly number[]
