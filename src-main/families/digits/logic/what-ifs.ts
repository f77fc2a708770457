import { countBits } from '@shared/base/bits'
import { memoize, memoizeWeakly } from '@shared/base/lists'
import type { Technique } from '@main/solving/reasoning'
import { Trials } from '@main/solving/rule-trial'
import type { Finder } from './finder'
import type { DigitState } from './state'
import { deepRules, plainRules, singleRules } from './trial-rules'
import { wordingOf } from './wording'

const singleTrials = memoizeWeakly(
  (state: DigitState) => new Trials(state.candidates, singleRules(state), wordingOf(state)),
)

/** A candidate from which singles alone lead to a contradiction. */
export const whatIf: Finder = (state, budget) =>
  singleTrials(state).quickest((rounds) => Math.min(0.4 + 0.02 * rounds, 0.9), budget)

/** `rounds` is how far the consequences are followed. Short arguments are looked for first. */
const WHAT_IF = {
  name: 'What if, with the clues',
  difficulty: 'insane',
  effort: 0.5,
  rules: plainRules,
  rounds: [3, 6, Infinity],
} as const

const DEEP = {
  name: 'Deep what-if',
  difficulty: 'insane',
  effort: 0.9,
  rules: deepRules,
  rounds: [Infinity],
} as const

/** Cages have short steps of their own. */
const FOR_CONSTRAINTS = [
  { name: 'Look ahead', difficulty: 'hard', effort: 0.85, rules: plainRules, rounds: [2] },
  { name: 'Short what-if', difficulty: 'extreme', effort: 0.7, rules: plainRules, rounds: [4] },
  { ...WHAT_IF, rounds: [Infinity] },
  DEEP,
] as const

/** What-ifs that use the cages and constraints as well as singles. */
export function clueWhatIfs(state: DigitState): Technique[] {
  const { board, candidates } = state
  const rungs =
    board.constraints.length > 0 ? FOR_CONSTRAINTS : board.cages.length > 0 ? [WHAT_IF, DEEP] : []
  const trialsWith = memoize(
    (rules: typeof plainRules) => new Trials(candidates, rules(state), wordingOf(state)),
  )
  return rungs.map(({ rounds, rules, ...technique }) => ({
    ...technique,
    find(budget) {
      // Striking out one of few candidates gains most.
      const cells = [...candidates.keys()].sort(
        (a, b) => countBits(candidates[a]) - countBits(candidates[b]),
      )
      for (const most of rounds) {
        const found = trialsWith(rules).find(cells, most, budget)
        if (found) return found
      }
      return null
    },
  }))
}
