import { perBoard, type AppliedRule, type RuledBoard } from '@shared/regions/ruled-board'
import type { Condition } from '@shared/rules/rule'
import { networkOf, Watcher, type Network } from '@main/solving/propagation'
import type { Propagator } from '@main/solving/propagator'
import { propagatorOf } from '@main/solving/propagators'

/** A condition, ready to narrow candidates. */
export class LiveCondition extends Watcher {
  constructor(
    readonly condition: Condition,
    propagator: Propagator,
  ) {
    super(propagator)
  }
}

type LiveRule = Network<LiveCondition> & { applied: AppliedRule }

/** For the rules that are the same on every board of an outline. */
const shared = new WeakMap<AppliedRule, LiveRule>()

function liveRule(applied: AppliedRule, board: RuledBoard): LiveRule {
  const domain = { grid: board.outline, values: board.values(), differ: board.differ }
  const conditions = applied.conditions.map(
    (condition) => new LiveCondition(condition, propagatorOf(condition.primitive, domain)),
  )
  const { watchers, at } = networkOf(conditions, board.regionAt.length)
  const live = { applied, watchers, at }
  if (applied.type.reads(applied.rule).length === 0) shared.set(applied, live)
  return live
}

export const liveRulesOf = perBoard((board): LiveRule[] =>
  board.applied().map((applied) => shared.get(applied) ?? liveRule(applied, board)),
)
