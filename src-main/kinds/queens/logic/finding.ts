import type { Figure } from '@shared/puzzles/logic'
import type { Budget } from '@main/solving/budget'
import type { Position } from './position'
import type { Subject } from './words'

export interface Change {
  queens?: readonly number[]
  empty?: readonly number[]
}

export interface Deduced extends Change {
  /** It rests on every cell of these units, and on `cells`. */
  units: readonly number[]
  cells?: readonly number[]
  /** The units in which those have all their room. */
  hosts?: readonly number[]
  /** Whether it also rests on how many stars the units that cross those still take. */
  heedsCrossings?: boolean
  /** The argument for the `subject` cells, without its capital or full stop. */
  text(subject: Subject, position: Position): string
  /** Without one, the units and their hosts are outlined. */
  figure?(): Figure
  effort?: number
}

/** A change whose argument is worked out only on demand, so that generators do not pay for it. */
export interface Deferred extends Change {
  spelledOut(): Deduced
}

export type Finding = Deduced | Deferred

export const spelledOut = (finding: Finding): Deduced =>
  'spelledOut' in finding ? finding.spelledOut() : finding

/** Shows findings to `visit`, which may apply them, until it returns true. */
export type Scan = (
  position: Position,
  budget: Budget,
  visit: (finding: Finding) => boolean,
) => void

/**
 * A scan that looks at each unfinished unit in turn. A function that words a finding allocates on
 * every call, so `mayYield` first passes over the many units that have none.
 */
export const eachUnit =
  (
    mayYield: (position: Position, unit: number) => boolean,
    look: (position: Position, unit: number, budget: Budget) => Deduced | null,
  ): Scan =>
  (position, budget, visit) => {
    const { units } = position.layout
    budget.spend(1)
    for (let i = 0; i < units.length; i++) {
      if (position.need(units[i]) <= 0 || !mayYield(position, units[i])) continue
      const finding = look(position, units[i], budget)
      if (finding && visit(finding)) return
    }
  }
