import type { Cells } from '@shared/board/values'
import type { Candidate } from '@shared/puzzles/logic'
import type { Budget } from './budget'
import type { Removals } from './reasoning'

/** How a what-if ends, to follow "That": "leaves no place for 3 in row 1". */
export interface Fault {
  text: string
  cells: Cells
}

/** A rule as a what-if applies it. */
export interface TrialRule {
  cells: Cells
  /** Further cells that a reader needs, to see why it holds. */
  cited?: Cells
  /** A clause that states it. */
  reason: string
  /** It acts only on cells that have one value, and goes without saying, as when a digit leaves its row. */
  isRoutine?: boolean
  /** It waits until the other rules have nothing more to say. */
  isLastResort?: boolean
  /** For a rule that wants each of some digits once among its cells. */
  house?: { name: string; digits: number }
  /** Why it has this effect here, where that can be said more exactly than by its reason. */
  argument?(candidates: Int32Array, removed: Removals): string
  /** The same, for how it is broken. */
  fault?(candidates: Int32Array): Fault | undefined
  /** All that it alone takes from the candidates, or null if it cannot be met. */
  removals(candidates: Int32Array, budget: Budget): Removals | null
}

/** What one rule took from one cell during a what-if. */
export interface Consequence {
  cell: number
  lost: number
  rule: TrialRule
}

/** How a family of kinds speaks of its values. */
export interface SupposingWording {
  /** "r1c2 cannot be 3". */
  outcome(removed: Removals): string
  /** For a kind in which losing a value settles a cell without a further step. */
  placedBy?(removed: Removals): Candidate[]
  nameOfCell(cell: number): string
  /** "r1c2 is 3 or 4", for the values that a cell has left. */
  holding(cell: number, values: number): string
  /** The cells that a settled one takes its value from as a matter of course. */
  peers?(cell: number, value: number): Cells
  /** "through the anti-knight rule", where it is not plain why two cells are peers. */
  link?(a: number, b: number): string | undefined
}
