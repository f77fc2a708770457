import { memoizeWeakly } from '@shared/base/lists'
import { liveRules, type LiveRule } from '@main/solving/rule-logic'
import { layoutOf } from '../layout'
import type { DigitState } from './state'

/** The rules of a state's constraints, shared by all its techniques. */
export const liveRulesOf = memoizeWeakly(({ board }: DigitState): LiveRule[] => {
  const { rules, domain } = layoutOf(board)
  return liveRules(rules, domain)
})

export const onlyKeepsApart = ({ rule }: LiveRule): boolean =>
  rule.primitives.every(({ type }) => type === 'allDifferent')
