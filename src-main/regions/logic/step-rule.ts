import type { Cells } from '@shared/board/values'
import type { RuledBoard } from '@shared/regions/ruled-board'
import type { TechniqueEntry } from '@shared/puzzles/logic'
import type { Deduction, Removals } from '@main/solving/reasoning'
import type { TrialRule } from '@main/solving/trial-rule'

export const NO_REMOVALS: Removals = []

/** Something to look at, and what follows from it. A what-if can apply it too. */
export interface StepRule extends TrialRule {
  /** Nothing follows from it once these are settled. They are outlined in its picture. */
  focus: Cells
  /** Why it has this effect here. */
  argument(candidates: Int32Array, removed: Removals): string
  /** For a listing of ways, what is filled: "the blue region". */
  subject?(): string
}

/** A board part of the way through being solved. */
export interface Progress {
  candidates: Int32Array
  isWritten: Uint8Array
}

/** Something to look at that gives a step of its own wording. */
export interface Look {
  cells: Cells
  deduction(progress: Progress): Deduction | null
}

/** A technique that looks at some places on the board, one at a time. */
export interface Pattern<Place = StepRule | Look> extends TechniqueEntry {
  rules(board: RuledBoard): Place[]
  /** Too slow for a generator to try at every move. */
  isSlow?: boolean
}
