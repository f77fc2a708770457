import type { Cells, Finding, Values } from '@shared/board/values'
import type { Press, Stroke } from './tool'

/** What a player has put on a board. */
export interface Marks {
  values: number[]
  /** The values that each cell may still hold, as a mask: its centre marks, or its cross. */
  notes: number[]
  /** Corner marks, as masks. They mean what the player likes, so no hint reads them. */
  corners?: number[]
  /** The marks that digits have tidied away, which come back when those digits go. */
  tidied?: [layer: Pencil, cell: number, digit: number][]
}

export const PENCILS = ['notes', 'corners'] as const
export type Pencil = (typeof PENCILS)[number]

/** Where in a cell a digit is written. */
export type Layer = 'values' | Pencil

/** For a kind that is played by choosing cells and typing into them. */
export interface DigitRules<P> {
  givens(puzzle: P): Values
  largest(puzzle: P): number
  /** The other cells that cannot hold this digit if this cell does. For 0, those barred from any. */
  peers(puzzle: P, cell: number, digit: number): Cells
}

/** How one kind of puzzle is played. */
export interface KindPlay<P> {
  help: string
  /** Its own keys, each with what it does. */
  keys: [keys: string, effect: string][]
  digits?: DigitRules<P>
  /** For a kind whose cells are filled or crossed out: the value that fills one. */
  filler?: number
  /** Whether a drag means nothing to it, and so is free to move a zoomed board. */
  onlyTaps?: boolean
  /** Whether its cells are filled from the start, so that a full board need not be meant as an answer. */
  startsFull?: boolean
  /** What a cell is called, if not that. */
  noun?: string
  start(puzzle: P): Marks
  /** For a kind in which a cell can be given as empty: whether the player cannot change this one. */
  isFixed?(puzzle: P, cell: number): boolean | undefined
  press?(puzzle: P, marks: Marks, press: Press): Stroke<Marks>
  /** Null for a key that it has no use for. */
  type?(puzzle: P, marks: Marks, key: string, cell: number): Marks | null
  /** What the player has committed to, in the order to check it. 0 rules a cell out. */
  entries(puzzle: P, marks: Marks): [cell: number, value: number][]
  /** The cells to blame, the first mistake first, if those are not just the wrong entries. */
  blamed?(puzzle: P, values: Values, answer: Values): Cells
  /** What is amiss though the player has made no mistake. */
  caution?(puzzle: P, values: Values, answer: Values): Finding | undefined
  describeCell(puzzle: P, marks: Marks, cell: number): string
}

export const markAt = (marks: Marks, layer: Layer, cell: number): number =>
  marks[layer]?.[cell] ?? 0

/** The same object if nothing changes, as is every other layer. */
export function withMark(marks: Marks, layer: Layer, cell: number, mark: number): Marks {
  if (markAt(marks, layer, cell) === mark) return marks
  return { ...marks, [layer]: (marks[layer] ?? marks.values.map(() => 0)).with(cell, mark) }
}

export const withCell = (marks: Marks, cell: number, value: number, notes = 0): Marks =>
  withMark(withMark(marks, 'values', cell, value), 'notes', cell, notes)

export const withoutNotes = (values: readonly number[]): Marks => ({
  values: [...values],
  notes: values.map(() => 0),
})

export const LAYERS = ['values', 'notes', 'corners'] as const satisfies Layer[]

export const sameMarks = (a: Marks, b: Marks): boolean =>
  LAYERS.every((layer) =>
    a.values.every((_, cell) => markAt(a, layer, cell) === markAt(b, layer, cell)),
  )
