import { perBoard, type AppliedRule, type RuledBoard } from '@shared/regions/ruled-board'
import type { Condition } from '@shared/rules/rule'
import type { Budget } from '@main/solving/budget'
import type { Domains, Propagator } from '@main/solving/propagator'
import { propagatorOf } from '@main/solving/propagators'
import type { Removals } from '@main/solving/reasoning'

/** A condition, ready to narrow candidates. Boards of one outline share many, so marks are stamps. */
export class LiveCondition {
  queued = 0
  heeded = 0

  constructor(
    readonly condition: Condition,
    readonly propagator: Propagator,
  ) {}
}

/** A rule's conditions, and for each cell those that watch it. */
export interface LiveRule {
  applied: AppliedRule
  conditions: LiveCondition[]
  at: (LiveCondition[] | undefined)[]
}

/** For the rules that are the same on every board of an outline. */
const shared = new WeakMap<AppliedRule, LiveRule>()

function liveRule(applied: AppliedRule, board: RuledBoard): LiveRule {
  const domain = { grid: board.outline, values: board.values(), differ: board.differ }
  const at: LiveRule['at'] = new Array<undefined>(board.regionAt.length).fill(undefined)
  const conditions = applied.conditions.map((condition) => {
    const live = new LiveCondition(condition, propagatorOf(condition.primitive, domain))
    const { cells } = live.propagator
    for (let i = 0; i < cells.length; i++) (at[cells[i]] ??= []).push(live)
    return live
  })
  const live = { applied, conditions, at }
  if (applied.type.reads(applied.rule).length === 0) shared.set(applied, live)
  return live
}

export const liveRulesOf = perBoard((board): LiveRule[] =>
  board.applied().map((applied) => shared.get(applied) ?? liveRule(applied, board)),
)

/** Inner-loop steps to a unit of work. */
const STEPS = 60

let stamps = 0

/** Narrows candidates by some rules until nothing more follows, and can take that back. */
export class Propagation implements Domains {
  steps = 0
  budget?: Budget
  /** Each cell that has changed, followed by what it held before. */
  readonly trail: number[] = []
  /** The condition that last failed. */
  culprit?: LiveCondition
  private readonly cheap: LiveCondition[] = []
  private readonly dear: LiveCondition[] = []
  private turn = ++stamps
  /** Above 0, only the conditions with this stamp are woken. */
  private focus = 0

  constructor(
    public masks: Int32Array,
    private readonly rules: readonly LiveRule[],
  ) {}

  wakeAll(): this {
    for (const { conditions } of this.rules) for (const each of conditions) this.wake(each)
    return this
  }

  /** From now on, only these conditions are applied. */
  heedOnly(conditions: readonly LiveCondition[]): void {
    this.focus = ++stamps
    for (const each of conditions) each.heeded = this.focus
  }

  keep(cell: number, values: number): boolean {
    const before = this.masks[cell]
    if ((before & ~values) === 0) return true
    if ((before & values) === 0) return false
    this.trail.push(cell, before)
    this.masks[cell] = before & values
    const { rules, focus } = this
    for (let r = 0; r < rules.length; r++) {
      const watchers = rules[r].at[cell]
      if (watchers === undefined) continue
      this.steps += watchers.length
      for (let i = 0; i < watchers.length; i++)
        if (focus === 0 || watchers[i].heeded === focus) this.wake(watchers[i])
    }
    return true
  }

  mustHold(): boolean {
    return true
  }

  /** False on a contradiction. */
  settle(budget: Budget): boolean {
    const { cheap, dear } = this
    this.budget = budget
    let isAlive = true
    for (let next; isAlive && (next = cheap.pop() ?? dear.pop());) {
      const { propagator } = next
      if (!propagator.isThorough) next.queued = 0
      this.steps += 4
      isAlive = propagator.narrow(this)
      if (propagator.isThorough) next.queued = 0
      if (!isAlive) this.culprit = next
    }
    if (!isAlive) this.forget()
    budget.spend(this.steps / STEPS)
    this.steps = 0
    return isAlive
  }

  /** What each cell on the trail has lost. */
  removals(): Removals {
    const { trail, masks } = this
    const removed: Removals = []
    for (let i = 0; i < trail.length; i += 2)
      if (!removed.some(([cell]) => cell === trail[i]))
        removed.push([trail[i], trail[i + 1] ^ masks[trail[i]]])
    return removed
  }

  /** Goes back to when the trail had this length. */
  undo(length: number): void {
    const { trail, masks } = this
    while (trail.length > length) {
      const before = trail.pop() as number
      masks[trail.pop() as number] = before
    }
    this.forget()
  }

  wake(live: LiveCondition): void {
    if (live.queued === this.turn) return
    live.queued = this.turn
    ;(live.propagator.isDear ? this.dear : this.cheap).push(live)
  }

  private forget(): void {
    if (this.cheap.length + this.dear.length === 0) return
    this.cheap.length = this.dear.length = 0
    this.turn = ++stamps
  }
}
