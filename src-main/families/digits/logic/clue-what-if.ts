import { countBits, hasOneBit } from '@shared/base/bits'
import { allDigits } from '@shared/families/digits/board'
import type { Budget } from '@main/solving/budget'
import type { Deduction, Technique } from '@main/solving/reasoning'
import { liveRules } from '@main/solving/rule-logic'
import { Trials, type TrialRule } from '@main/solving/rule-trial'
import { layoutOf } from '../layout'
import { cagesOf, lossesOf } from './cage-options'
import { cageRule } from './cage-words'
import { digitList } from './finder'
import type { Group } from './geometry'
import type { DigitState } from './state'
import { wordingOf } from './wording'

/** A known digit leaves the rest of its group. */
const noRepeats = ({ name, cells }: Group): TrialRule => ({
  cells,
  reason: `no digit repeats in ${name}`,
  isRoutine: true,
  fault: () => `repeats a digit in ${name}`,
  removals(candidates) {
    let known = 0
    for (const cell of cells) {
      if (!hasOneBit(candidates[cell])) continue
      if (known & candidates[cell]) return null
      known |= candidates[cell]
    }
    const kept = (i: number) => (hasOneBit(candidates[cells[i]]) ? ~0 : ~known)
    return lossesOf({ candidates }, cells, kept) ?? []
  },
})

/** A digit with one place in a house goes there. */
const everyDigit = ({ name, cells }: Group): TrialRule => ({
  cells,
  reason: `${name} has no other place for it`,
  fault(candidates) {
    const missing = cells.reduce((left, cell) => left & ~candidates[cell], allDigits(cells.length))
    return missing
      ? `leaves no place for ${digitList(missing, 'or')} in ${name}`
      : `leaves two digits of ${name} only the same cell`
  },
  removals(candidates) {
    let [once, twice] = [0, 0]
    for (const cell of cells) {
      twice |= once & candidates[cell]
      once |= candidates[cell]
    }
    if (once !== allDigits(cells.length)) return null
    const alone = (i: number) => candidates[cells[i]] & ~twice
    if (cells.some((_, i) => countBits(alone(i)) > 1)) return null
    return lossesOf({ candidates }, cells, (i) => alone(i) || ~0) ?? []
  },
})

function trialsOf(state: DigitState): Trials {
  const { rules, domain } = layoutOf(state.board)
  const cages = cagesOf(state).map(({ clue, options }): TrialRule => ({
    cells: clue.cells,
    reason: cageRule(state, clue),
    removals(candidates, budget) {
      const support = options.supportIn(candidates, budget)
      return support.includes(0)
        ? null
        : (lossesOf({ candidates }, clue.cells, (i) => support[i]) ?? [])
    },
  }))
  return new Trials(
    state.candidates,
    [
      ...state.geometry.groups.map(noRepeats),
      ...state.houses.map(everyDigit),
      ...cages,
      ...liveRules(rules, domain),
    ],
    wordingOf(state),
  )
}

/** Short arguments are looked for first. */
const ROUNDS = [3, 6, Infinity]

/** A what-if that uses the cages and constraints as well as singles. */
export function clueWhatIf(state: DigitState): Technique[] {
  const { board, candidates } = state
  if (board.cages.length + board.constraints.length === 0) return []
  let trials: Trials | undefined
  const find = (budget: Budget): Deduction | null => {
    trials ??= trialsOf(state)
    // Striking out one of few candidates gains most.
    const cells = [...candidates.keys()].sort(
      (a, b) => countBits(candidates[a]) - countBits(candidates[b]),
    )
    for (const rounds of ROUNDS) {
      const found = trials.find(cells, rounds, budget)
      if (found) return found
    }
    return null
  }
  return [{ name: 'What if, with the clues', difficulty: 'insane', effort: 0.5, find }]
}
