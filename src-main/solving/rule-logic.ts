import { distinct } from '@shared/base/lists'
import { scopeOf, type Domain, type StatedRule } from '@shared/board/primitives'
import type { Cells } from '@shared/board/values'
import { Propagator, type Domains } from './propagator'
import { propagatorOf } from './propagators'
import type { Removals } from './reasoning'

/** Deductions that any rule yields from its primitives alone, with no technique written for it. */

/** A rule, ready to be applied to candidates. */
export class LiveRule implements Domains {
  readonly cells: number[]
  readonly reason: string
  readonly masks: Int32Array
  steps = 0
  /** After `removals`: values that must be somewhere among some of its cells. */
  held: { cells: Cells; values: number }[] = []
  private readonly propagators: Propagator[]
  private hasChanged = false

  constructor(
    readonly rule: StatedRule,
    domain: Domain,
    scratch: Int32Array,
  ) {
    this.reason = rule.reason
    this.masks = scratch
    this.cells = distinct(rule.primitives.flatMap(scopeOf))
    this.propagators = rule.primitives.map((each) => propagatorOf(each, domain))
  }

  keep(cell: number, values: number): boolean {
    this.hasChanged ||= (this.masks[cell] & ~values) !== 0
    return (this.masks[cell] &= values) !== 0
  }

  mustHold(cells: Cells, values: number): boolean {
    this.held.push({ cells, values })
    return true
  }

  /** All that this rule alone takes from the candidates, or null if it cannot be met. */
  removals(candidates: Int32Array): Removals | null {
    const { cells, masks } = this
    for (const cell of cells) masks[cell] = candidates[cell]
    do {
      this.hasChanged = false
      this.held.length = 0
      if (!this.propagators.every((each) => each.narrow(this))) return null
    } while (this.hasChanged)
    const removed: Removals = []
    for (const cell of cells)
      if (masks[cell] !== candidates[cell]) removed.push([cell, candidates[cell] ^ masks[cell]])
    return removed
  }
}

export function liveRules(rules: readonly StatedRule[], domain: Domain): LiveRule[] {
  const scratch = new Int32Array(domain.grid.width * domain.grid.height)
  return rules.map((rule) => new LiveRule(rule, domain, scratch))
}
