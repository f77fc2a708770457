import { bitsOf, hasOneBit } from '@shared/base/bits'
import type { RuleSet } from '@shared/genres/genre'
import type { RuledBoard } from '@shared/regions/ruled-board'
import type { TechniqueEntry } from '@shared/puzzles/logic'
import type { Budget } from '@main/solving/budget'
import type { Technique } from '@main/solving/reasoning'
import { Trials } from '@main/solving/rule-trial'
import type { TrialRule } from '@main/solving/trial-rule'
import { directRules } from './direct'
import { patternsFor } from './patterns'
import { Probing } from './probing'
import { NO_REMOVALS, type StepRule } from './step-rule'
import { wordingFor } from './wording'

export interface WhatIf extends TechniqueEntry {
  /** How far a supposition is followed, if not all the way. */
  rounds?(set: RuleSet): number
  /** What it uses beyond the rules' own steps. */
  uses?: 'patterns' | 'what-ifs'
  /** For one too slow to try in full, or on a board that is not known to be unique. */
  mostWork?: number
}

export const WHAT_IFS: WhatIf[] = [
  {
    technique: 'Look ahead',
    difficulty: 'hard',
    effort: 0.5,
    text: 'Try a cell one way, and follow what it forces for two or three moves until a rule breaks.',
    // To place a piece takes a round more than to shade a cell.
    rounds: ({ fill, rules }) =>
      fill === 'numbers' ? 3 : rules.some(({ type }) => type === 'shapes-differ') ? 6 : 4,
  },
  {
    technique: 'What-if',
    difficulty: 'extreme',
    effort: 0.5,
    text: 'Try a cell one way, and follow what it forces as far as it takes to break a rule.',
  },
  {
    technique: 'Deep what-if',
    difficulty: 'insane',
    effort: 0.5,
    text: 'A what-if that uses the medium techniques too.',
    uses: 'patterns',
  },
  {
    technique: 'Nested what-if',
    difficulty: 'insane',
    effort: 0.9,
    text: 'A what-if in which some moves need a what-if of their own.',
    uses: 'what-ifs',
    mostWork: 10_000_000,
  },
]

const lastResort = (rule: StepRule): TrialRule => ({
  cells: rule.cells,
  isLastResort: true,
  get reason() {
    return rule.reason
  },
  argument: (candidates, removed) => rule.argument(candidates, removed),
  fault: () => ({ text: `breaks the rule that ${rule.reason}`, cells: rule.focus }),
  removals: (candidates, budget) => rule.removals(candidates, budget),
})

/** A what-if at one cell, as a step within another. */
const innerWhatIf = (board: RuledBoard, cell: number): TrialRule => ({
  cells: board.outline.cells,
  isLastResort: true,
  reason: `anything else in ${board.spot(cell)} fails a what-if of its own`,
  removals(candidates, budget) {
    if (hasOneBit(candidates[cell])) return NO_REMOVALS
    const refuted = [...new Probing(board, candidates, budget).refuted([cell])]
    return refuted.map(([, value]) => [cell, 1 << value])
  },
})

function innerRules(board: RuledBoard, { uses }: WhatIf): TrialRule[] {
  if (uses === 'what-ifs') return board.outline.cells.map((cell) => innerWhatIf(board, cell))
  const patterns = uses ? patternsFor(board.set).filter(({ isSlow }) => !isSlow) : []
  return patterns.flatMap((pattern) => pattern.rules(board).map(lastResort))
}

function* worthTrying(probing: Probing, candidates: Int32Array, cells: number[], { uses }: WhatIf) {
  if (uses === 'patterns') return yield* cells
  if (!uses) for (const [cell] of probing.refuted(cells)) yield cell
  else
    for (const cell of cells.filter((each) => !hasOneBit(candidates[each])))
      if (bitsOf(candidates[cell]).some((value) => probing.refutesDeeply(cell, value, cells)))
        yield cell
}

/** Each search starts from where the last one struck. */
export function supposing(
  board: RuledBoard,
  candidates: Int32Array,
  whatIf: WhatIf,
): Technique['find'] {
  const rules = [...directRules(board), ...innerRules(board, whatIf)]
  const trials = new Trials(candidates, rules, wordingFor(board))
  let struck = 0
  const find = (budget: Budget) => {
    const cells = Array.from(candidates, (_, i) => (struck + i) % candidates.length)
    const tried = worthTrying(new Probing(board, candidates, budget), candidates, cells, whatIf)
    const found = trials.find(tried, whatIf.rounds?.(board.set) ?? Infinity, budget)
    struck = found?.removed?.[0][0] ?? 0
    return found
  }
  return (budget) => budget.attempt({ work: whatIf.mostWork }, find) ?? null
}
