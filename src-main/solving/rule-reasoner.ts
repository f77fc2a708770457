import { bitsOf, hasOneBit, lowestBit } from '@shared/base/bits'
import { cellsOf } from '@shared/base/grid'
import { distinct } from '@shared/base/lists'
import type { Statement } from '@shared/board/primitives'
import type { Candidate, TechniqueEntry } from '@shared/puzzles/logic'
import type { Budget } from './budget'
import type { Deduction, Effect, Reasoner, Removals, Technique } from './reasoning'
import { directTechniques, LiveRule, liveRules, type Wording } from './rule-logic'
import { neededOf, refute, type Refutation } from './rule-trial'

export interface SupposingWording extends Wording {
  /** "r1c2 is 3 or 4", for the values that a cell has left. */
  holding(cell: number, values: number): string
}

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
  private readonly rulesAt: LiveRule[][]

  constructor(
    statement: Statement,
    private readonly wording: SupposingWording,
  ) {
    const cells = cellsOf(statement.grid)
    this.candidates = new Int32Array(cells.length).fill(statement.values)
    this.rules = liveRules(statement.rules, statement)
    this.rulesAt = cells.map(() => [])
    for (const live of this.rules) for (const cell of live.cells) this.rulesAt[cell].push(live)
    this.ladder = [
      ...directTechniques(this.rules, this.candidates, wording),
      ...LOOK_AHEADS.map(({ technique, difficulty, rounds }) => ({
        name: technique,
        difficulty,
        effort: 0.7,
        find: (budget: Budget) => this.lookAhead(rounds, budget),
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

  private lookAhead(rounds: number, budget: Budget): Deduction | null {
    const { candidates, rulesAt } = this
    for (const [cell, mask] of candidates.entries()) {
      for (const value of hasOneBit(mask) ? [] : bitsOf(mask)) {
        const supposed = candidates.with(cell, 1 << value)
        const refutation = refute(supposed, cell, rulesAt, rounds, budget)
        if (refutation) return this.deductionFrom([cell, value], supposed, refutation)
      }
    }
    return null
  }

  private deductionFrom(
    [cell, value]: Candidate,
    supposed: Int32Array,
    refutation: Refutation,
  ): Deduction {
    const { wording } = this
    const { broken } = refutation
    const needed = neededOf(supposed, refutation)
    const removed: Removals = [[cell, 1 << value]]
    const outcome = wording.outcome(removed)
    const trial: Candidate[] = [[cell, value]]
    const clauses = needed.map(({ cell, lost, rule }) => {
      const left = (supposed[cell] &= ~lost)
      const number = hasOneBit(left) ? ` (${trial.push([cell, lowestBit(left)])})` : ''
      return `${wording.holding(cell, left)}${number}, since ${rule.rule.reason}`
    })
    const forced = clauses.length > 0 ? ` Then ${clauses.join('; ')}.` : ''
    return {
      cells: distinct([...needed.flatMap(({ rule }) => rule.cells), ...broken.cells, cell]),
      removed,
      placed: outcome.placed,
      effort: Math.min(0.5 + 0.04 * needed.length, 0.95),
      text: () =>
        `Suppose ${wording.holding(cell, 1 << value)} (1).${forced} That breaks the rule that ${broken.rule.reason}, so ${outcome.text}.`,
      figure: () => ({ trial, failure: broken.cells }),
    }
  }
}
