import { easiestFirst } from '@shared/puzzles/logic'
import type { Reasoner, Technique } from '@main/solving/reasoning'
import { clueWhatIfs } from './what-ifs'
import { constraintTechniques } from './constraint-steps'
import { DigitState } from './state'

/** The techniques may come in any order. The board's constraints bring their own. */
export const digitReasoner = (state: DigitState, techniques: readonly Technique[]): Reasoner => ({
  candidates: state.candidates,
  ladder: [...techniques, ...constraintTechniques(state), ...clueWhatIfs(state)].sort(easiestFirst),
  apply: (effect) => state.apply(effect),
  isOver: () => state.isOver(),
  isSolved: () => state.isSolved(),
})
