import { isOwn } from '@shared/constraints'
import { BLANK_RULE, type OwnRule } from '@shared/constraints/constraint'
import type { ToolState } from '@shared/input/tool'
import { chosenOn, digitsOn, withConstraints, type Constrained } from './edits'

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

export function ruleInHand(puzzle: Constrained, toolState: ToolState): OwnRule {
  const [chosen, drawn] = [chosenOn(puzzle, toolState), ownRulesOn(puzzle)]
  if (chosen && isOwn(chosen)) return ruleOf(chosen)
  const held = toolState.ownRule ?? drawn.at(-1) ?? BLANK_RULE
  // After an Undo, or on another board, the rule of that name may say something else.
  const { name, pairs } = drawn.find((rule) => rule.name === held.name) ?? ruleOf(held)
  const isDrawn = drawn.some((rule) => rule.name === name)
  return { name, pairs: pairs.filter((pair) => isDrawn || Math.max(...pair) <= digitsOn(puzzle)) }
}

export const withOwnRuleChanged = <P extends Constrained>(
  puzzle: P,
  old: OwnRule,
  rule: OwnRule,
): P =>
  withConstraints(
    puzzle,
    (puzzle.constraints ?? []).map((each) =>
      isOwn(each) && isSameRule(each, old) ? { ...each, ...rule } : each,
    ),
  )
