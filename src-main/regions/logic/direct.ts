import { hasOneBit, highestBit } from '@shared/base/bits'
import { breachesOf } from '@shared/board/breaches'
import type { Bars } from '@shared/board/primitives'
import type { Cells } from '@shared/board/values'
import type { RuleSet } from '@shared/genres/genre'
import { perBoard, type RuledBoard } from '@shared/regions/ruled-board'
import type { TypedRule } from '@shared/regions/typed-rules'
import type { DirectStep } from '@shared/rules/rule'
import type { Budget } from '@main/solving/budget'
import { removalsBy } from '@main/solving/propagation'
import type { Removals } from '@main/solving/reasoning'
import type { Fault, TrialRule } from '@main/solving/trial-rule'
import { liveRulesOf, type LiveCondition } from '../search/live-rules'
import { NO_REMOVALS, type Pattern, type StepRule } from './step-rule'
import { fewSpots } from './wording'

/** The steps that apply one condition of one rule. */

/** It may take a cell's last value, and a what-if then names that cell. */
function barredBy({ cells: [cell], barred }: Bars, candidates: Int32Array): Removals {
  const mask = candidates[cell]
  if (!hasOneBit(mask)) return NO_REMOVALS
  return barred(highestBit(mask))
    .filter((other) => candidates[other] & mask)
    .map((other) => [other, mask])
}

class DirectRule implements StepRule {
  readonly cells
  readonly isRoutine

  constructor(
    private readonly board: RuledBoard,
    private readonly live: LiveCondition,
    /** The rule's steps, of which it may be only one. */
    private readonly steps: DirectStep[],
    private readonly only?: DirectStep,
  ) {
    this.cells = live.propagator.cells
    this.isRoutine = board.set.fill === 'numbers' && live.condition.primitive.type === 'bars'
  }

  get focus() {
    return this.cells
  }

  get reason(): string {
    return this.live.condition.reason(this.board)
  }

  get house(): TrialRule['house'] {
    const { primitive, name } = this.live.condition
    const digits = primitive.type === 'allDifferent' && primitive.values
    return digits && name ? { name: name(this.board), digits } : undefined
  }

  /** Of a rule that reaches far, only the cells that are to blame. */
  fault(candidates: Int32Array): Fault | undefined {
    const { board, reason } = this
    const { primitive } = this.live.condition
    if (primitive.type === 'unlike') {
      const cells = primitive.cells.filter((cell) => candidates[cell] === primitive.values)
      return {
        text: `breaks the rule that ${reason}`,
        cells: cells.length > 0 ? cells : primitive.cells,
      }
    }
    if (primitive.type !== 'connected' && primitive.type !== 'piece') return undefined
    const [cells] = breachesOf(primitive, board.outline, candidates)
    return cells && { text: `cuts off ${fewSpots(board, cells, 4)}, though ${reason}`, cells }
  }

  removals(candidates: Int32Array, budget: Budget): Removals | null {
    const { board, live, only } = this
    const { condition, propagator } = live
    const { primitive } = condition
    const removed =
      primitive.type === 'bars'
        ? barredBy(primitive, candidates)
        : removalsBy([propagator], candidates, budget)
    budget.spend(this.cells.length / 16)
    const isAnothers = removed?.length && only?.explains?.({ board, condition, removed }) === false
    return isAnothers ? NO_REMOVALS : removed
  }

  argument(_: Int32Array, removed: Removals): string {
    const consequence = { board: this.board, condition: this.live.condition, removed }
    const step = this.only ?? this.steps.find(({ explains }) => explains?.(consequence) ?? true)
    return step?.argument?.(consequence) ?? this.reason
  }
}

/** Every condition of the board, as a what-if applies it. */
export const directRules = perBoard((board): StepRule[] =>
  liveRulesOf(board).flatMap(({ applied: { rule, type }, watchers }) => {
    const steps = type.steps?.(rule, board.set.rules) ?? []
    return watchers.map((live) => new DirectRule(board, live, steps))
  }),
)

/** Those that look at any of these cells. */
export const directRulesAt = (board: RuledBoard, cells: Cells): StepRule[] =>
  directRules(board).filter((rule) => rule.cells.some((cell) => cells.includes(cell)))

export const directPatterns = (set: RuleSet, rules: TypedRule[]): Pattern[] =>
  rules.flatMap(({ rule, type }, index) =>
    (type.steps?.(rule, set.rules) ?? []).map((step) => ({
      technique: step.technique,
      difficulty: step.isMedium ? 'medium' : 'easy',
      effort: step.isMedium ? step.effort / 2 : step.effort,
      text: step.text,
      rules: (board) =>
        liveRulesOf(board)[index].watchers.map((live) => new DirectRule(board, live, [step], step)),
    })),
  )
