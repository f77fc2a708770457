import type { Encoding } from '@main/engines/encoding'
import type { Explainer } from '@main/interfaces/explainer'
import type { Attempt, RepairContext } from '@main/interfaces/repairer'
import type { CellModel } from '@main/solving/model'
import type { Rung } from '@main/solving/rule-reasoner'

/** Cells, each with the value that it is to have. */
export type Settled = [cell: number, value: number][]

export type Encode<P> = (puzzle: P) => Encoding<CellModel>

/** What tells one kind of the family from another. */
export interface ShadingGenre<P> {
  /** How many cells of each region are shaded. */
  share: number
  encode: Encode<P>
  ladder: Rung<P>[]
  /**
   * An answer, and the board with just enough painted for it: the regions that are drawn, changed
   * no more than they must be, and new ones. What stays unpainted is empty. The answer keeps
   * whatever is `settled`.
   */
  plant(
    puzzle: P,
    context: RepairContext,
    explainer: Explainer<P>,
    settled?: Settled,
  ): Attempt<P> | null
  /** Why one or two regions clash, with no full stop. */
  reason: NonNullable<Explainer<P>['reason']>
  /** Whether any set of `share` shaded cells will do for a region, which symmetric layouts need. */
  takesAnyShare?: boolean
}
