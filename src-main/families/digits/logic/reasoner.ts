import { rankOf } from '@shared/puzzles/logic'
import type { Reasoner, Technique } from '@main/solving/reasoning'
import { directTechniques, liveRules } from '@main/solving/rule-logic'
import { layoutOf } from '../layout'
import { clueWhatIf } from './clue-what-if'
import { DigitState } from './state'
import { wordingOf } from './wording'

const easiestFirst = (a: Technique, b: Technique) =>
  rankOf(a.difficulty) - rankOf(b.difficulty) || a.effort - b.effort

function constraintTechniques(state: DigitState): Technique[] {
  if (state.board.constraints.length === 0) return []
  const { rules, domain } = layoutOf(state.board)
  return directTechniques(liveRules(rules, domain), state.candidates, wordingOf(state))
}

/** The techniques may come in any order. The board's constraints bring their own. */
export const digitReasoner = (state: DigitState, techniques: readonly Technique[]): Reasoner => ({
  candidates: state.candidates,
  ladder: [...techniques, ...constraintTechniques(state), ...clueWhatIf(state)].sort(easiestFirst),
  apply: (effect) => state.apply(effect),
  isOver: () => state.isOver(),
  isSolved: () => state.isSolved(),
})
