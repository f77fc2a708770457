import { listed, plural, spelled } from '@shared/base/words'
import type { Budget } from '@main/solving/budget'
import type { Layout } from './layout'
import type { Position } from './position'

export interface Deduced {
  queens?: readonly number[]
  empty?: readonly number[]
  /** It rests on the open cells of these units, and on `cells`. */
  units: readonly number[]
  cells?: readonly number[]
  /** A sentence without its capital or full stop. */
  text(): string
  effort?: number
}

/** Shows findings to `visit`, which may apply them, until it returns true. */
export type Scan = (
  position: Position,
  budget: Budget,
  visit: (finding: Deduced) => boolean,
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

/** "one star", "two stars". */
export const pieces = ({ piece }: Layout, count: number): string =>
  plural(count, piece).replace(/^\d+/, spelled(count))

/** "its queen", "its two stars", "its last star". */
export function owed(position: Position, unit: number): string {
  const { layout } = position
  const need = position.need(unit)
  const last = need < layout.stars ? 'last ' : ''
  return `its ${last}${need === 1 ? layout.piece : pieces(layout, need)}`
}

/** Names one or two cells, and counts more. */
export const cellsText = (layout: Layout, cells: readonly number[]): string =>
  cells.length > 2
    ? `the ${spelled(cells.length)} marked cells`
    : listed(cells.map((cell) => layout.cellName(cell)))

export function outcomeText(layout: Layout, { queens, empty = [] }: Partial<Deduced>): string {
  if (!queens) return `${cellsText(layout, empty)} must be empty`
  return `${cellsText(layout, queens)} must ${queens.length > 1 ? 'each ' : ''}hold a ${layout.piece}`
}
