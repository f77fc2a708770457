import { isOwn, type DrawnConstraint } from '@shared/constraints'
import { BLANK_RULE, type OwnRule } from '@shared/constraints/constraint'
import type { ToolState } from '@shared/input/tool'
import { chosenOn, drawnOn, withEachChanged, type Constrained } from './edits'

/** Every line and dot holds its own copy of a setter's rule, and equal copies are edited together. */

const ruleOf = ({ name, pairs }: OwnRule): OwnRule => ({
  name,
  pairs: pairs.map((pair) => [...pair]),
})

export const isSameRule = (a: OwnRule, b: OwnRule): boolean =>
  a.name === b.name && String(a.pairs) === String(b.pairs)

export const ownRulesOn = ({ constraints = [] }: Constrained): OwnRule[] =>
  constraints
    .filter(isOwn)
    .filter((rule, i, all) => all.findIndex((other) => isSameRule(rule, other)) === i)
    .map(ruleOf)

/** That of the chosen constraint, or one that is not drawn yet, or else the last that was. */
export function ruleInHand(puzzle: Constrained, toolState: ToolState): OwnRule {
  const chosen = chosenOn(puzzle, toolState)
  if (chosen && isOwn(chosen)) return ruleOf(chosen)
  return ruleOf(toolState.ownRule ?? ownRulesOn(puzzle).at(-1) ?? BLANK_RULE)
}

export const firstWith = (puzzle: Constrained, rule: OwnRule): DrawnConstraint | undefined =>
  drawnOn(puzzle).find((each) => isOwn(each) && isSameRule(each, rule))

export const withOwnRuleChanged = <P extends Constrained>(
  puzzle: P,
  old: OwnRule,
  rule: OwnRule,
): P =>
  withEachChanged(puzzle, (each) =>
    isOwn(each) && isSameRule(each, old) ? { ...each, ...rule } : each,
  )
