import { countBits } from '@shared/base/bits'
import { rankOf } from '@shared/puzzles/logic'
import type { Reasoner, Removals, Technique } from '@main/solving/reasoning'
import { directTechniques, liveRules } from '@main/solving/rule-logic'
import { layoutOf } from '../layout'
import { digitList, spot } from './finder'
import { DigitState } from './state'

const easiestFirst = (a: Technique, b: Technique) =>
  rankOf(a.difficulty) - rankOf(b.difficulty) || a.effort - b.effort

/** Says what a cell loses or what it has left, whichever is shorter. */
function outcomeLabel(state: DigitState, removed: Removals): string {
  const clauses = removed.map(([cell, lost]) => {
    const left = state.candidates[cell] & ~lost
    return countBits(left) < countBits(lost)
      ? `${spot(state, cell)} must be ${digitList(left, 'or')}`
      : `${spot(state, cell)} cannot be ${digitList(lost, 'or')}`
  })
  return clauses.join('; ')
}

function constraintTechniques(state: DigitState): Technique[] {
  if (state.board.constraints.length === 0) return []
  const { rules, domain } = layoutOf(state.board)
  return directTechniques(liveRules(rules, domain), state.candidates, {
    outcome: (removed) => ({ text: outcomeLabel(state, removed) }),
  })
}

/** The techniques may come in any order. The board's constraints bring their own. */
export const digitReasoner = (state: DigitState, techniques: readonly Technique[]): Reasoner => ({
  candidates: state.candidates,
  ladder: [...techniques, ...constraintTechniques(state)].sort(easiestFirst),
  apply: (effect) => state.apply(effect),
  isOver: () => state.isOver(),
  isSolved: () => state.isSolved(),
})
