import { distinct, memoizeWeakly } from '@shared/base/lists'
import { scopeOf, type Primitive } from '@shared/board/primitives'
import { removalsBy, type Held } from '@main/solving/propagation'
import { propagatorOf } from '@main/solving/propagators'
import type { Removals } from '@main/solving/reasoning'
import { layoutOf } from '../layout'
import type { DigitState } from './state'

/** Some primitives, ready to be applied to candidates. */
export function liveRule({ board }: DigitState, primitives: Primitive[]) {
  const propagators = primitives.map((each) => propagatorOf(each, layoutOf(board).domain))
  const held: Held[] = []
  const cells = distinct(primitives.flatMap(scopeOf))
  const inOrder = (removed: Removals | null) =>
    removed && removed.sort(([a], [b]) => cells.indexOf(a) - cells.indexOf(b))
  return {
    cells,
    /** What the last `removals` found that its cells must hold. */
    held,
    removals: (candidates: Int32Array) =>
      inOrder(removalsBy(propagators, candidates, undefined, held)),
  }
}

/** The rules of a state's constraints, shared by all its techniques. */
export const liveRulesOf = memoizeWeakly((state: DigitState) =>
  layoutOf(state.board).rules.map((rule) => ({
    ...rule,
    ...liveRule(state, rule.primitives),
    onlyKeepsApart: rule.primitives.every(({ type }) => type === 'allDifferent'),
  })),
)

export type LiveRule = ReturnType<typeof liveRulesOf>[number]
