import { hasOneBit } from '@shared/base/bits'
import { cellsOf } from '@shared/base/grid'
import type { Statement } from '@shared/board/primitives'
import type { TechniqueEntry } from '@shared/puzzles/logic'
import type { Budget } from './budget'
import type { Effect, Reasoner, Technique } from './reasoning'
import { directTechniques, LiveRule, liveRules } from './rule-logic'
import { Trials, type SupposingWording } from './rule-trial'

/** `rounds` is how far a person follows the consequences at each difficulty. */
const LOOK_AHEADS: (TechniqueEntry & { rounds: number })[] = [
  {
    technique: 'Look ahead',
    difficulty: 'easy',
    rounds: 2,
    text: 'Try a cell one way. What that forces at once breaks a rule, so it goes the other way.',
  },
  {
    technique: 'Short what-if',
    difficulty: 'medium',
    rounds: 3,
    text: 'Try a cell one way, and follow what it forces for two moves until a rule breaks.',
  },
  {
    technique: 'What-if',
    difficulty: 'hard',
    rounds: 5,
    text: 'Try a cell one way, and follow what it forces for up to four moves until a rule breaks.',
  },
  {
    technique: 'Long what-if',
    difficulty: 'extreme',
    rounds: Infinity,
    text: 'Try a cell one way, and follow what it forces as far as it takes to break a rule.',
  },
]

/** What a `RuleReasoner` does beyond applying one rule at a time. */
export const WHAT_IF_TECHNIQUES: TechniqueEntry[] = LOOK_AHEADS.map(({ rounds, ...entry }) => entry)

/** Solves as a person would who knows the rules and no techniques. */
export class RuleReasoner implements Reasoner {
  readonly candidates: Int32Array
  readonly ladder: Technique[]
  private readonly rules: LiveRule[]

  constructor(statement: Statement, wording: SupposingWording) {
    const cells = cellsOf(statement.grid)
    this.candidates = new Int32Array(cells.length).fill(statement.values)
    this.rules = liveRules(statement.rules, statement)
    const trials = new Trials(this.candidates, this.rules, wording)
    this.ladder = [
      ...directTechniques(this.rules, this.candidates, wording),
      ...LOOK_AHEADS.map(({ technique, difficulty, rounds }) => ({
        name: technique,
        difficulty,
        effort: 0.7,
        find: (budget: Budget) => trials.find(cells, rounds, budget),
      })),
    ]
  }

  apply({ placed = [], removed = [] }: Effect): void {
    for (const [cell, values] of removed) this.candidates[cell] &= ~values
    for (const [cell, value] of placed) this.candidates[cell] &= 1 << value
  }

  isOver(): boolean {
    return this.candidates.includes(0) || this.candidates.every(hasOneBit)
  }

  isSolved(): boolean {
    const { candidates, rules } = this
    return candidates.every(hasOneBit) && rules.every((live) => live.removals(candidates))
  }
}
