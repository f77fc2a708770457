import { capitalized, spelled } from '@shared/base/words'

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
  /** A player's corner marks. With these, the notes gather in the middle of their cell. */
  corners?: ArrayLike<number>
}

export type NotedFilling = Required<Pick<Filling, 'values' | 'notes'>>

/** A sentence and the cells that it is about. */
export interface Finding {
  text: string
  cells: readonly number[]
}

export type Cells = readonly number[]

/** A broken rule. Its cells are the ones that break it. */
export interface Clash extends Finding {
  /** The row, region or cage in which they do. */
  unit?: Cells
  /** Where the clue that they break is, if that is outside the board. */
  margin?: { row: number; column: number }
}

/** "Two cells are wrong.", or nothing if none is. */
export function wrongCells(cells: Cells, noun = 'cell'): Finding | undefined {
  if (cells.length === 0) return undefined
  const subject = `${capitalized(spelled(cells.length))} ${noun}`
  return { text: `${subject}${cells.length > 1 ? 's are' : ' is'} wrong.`, cells }
}
