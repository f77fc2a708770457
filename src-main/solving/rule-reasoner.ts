import { bitsOf, hasOneBit } from '@shared/base/bits'
import { cellsOf } from '@shared/base/grid'
import { distinct, range } from '@shared/base/lists'
import { plural } from '@shared/base/words'
import type { Statement } from '@shared/board/primitives'
import type { Difficulty } from '@shared/puzzles/logic'
import { Budget } from './budget'
import type { Deduction, Effect, Reasoner, Removals, Technique } from './reasoning'
import { directTechniques, LiveRule, liveRules, type Wording } from './rule-logic'

export interface SupposingWording extends Wording {
  /** "r1c2 were 3" */
  supposition(cell: number, value: number): string
}

/** How many rounds of consequences a person follows at each difficulty. */
const LOOK_AHEADS: [name: string, Difficulty, rounds: number][] = [
  ['Look ahead', 'easy', 2],
  ['Short what if', 'medium', 3],
  ['What if', 'hard', 5],
  ['Long what if', 'extreme', Infinity],
]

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
      ...LOOK_AHEADS.map(([name, difficulty, rounds]) => ({
        name,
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
    const { candidates, wording } = this
    for (const [cell, mask] of candidates.entries()) {
      for (const value of hasOneBit(mask) ? [] : bitsOf(mask)) {
        const trial = candidates.with(cell, 1 << value)
        const broken = this.follow(trial, cell, rounds, budget)
        if (!broken) continue
        const removed: Removals = [[cell, 1 << value]]
        const changed = range(trial.length).filter((each) => trial[each] !== candidates[each])
        const { text, placed } = wording.outcome(removed)
        const forced =
          changed.length > 1 ? `force ${plural(changed.length - 1, 'more cell')} and ` : ''
        return {
          cells: distinct([...changed, ...broken.cells]),
          removed,
          placed,
          text: () =>
            `If ${wording.supposition(cell, value)}, that would ${forced}break the rule that ${broken.rule.reason}, so ${text}.`,
        }
      }
    }
    return null
  }

  /** The rule that breaks. A round's rules all see one position, so that no order affects the count. */
  private follow(
    trial: Int32Array,
    start: number,
    rounds: number,
    budget: Budget,
  ): LiveRule | null {
    for (let changed = [start]; rounds > 0 && changed.length > 0; rounds--) {
      const found: [LiveRule, Removals][] = []
      for (const live of new Set(changed.flatMap((cell) => this.rulesAt[cell]))) {
        budget.spend(1 + (live.cells.length >> 2))
        const removed = live.removals(trial)
        if (!removed) return live
        found.push([live, removed])
      }
      changed = []
      for (const [live, removed] of found) {
        for (const [cell, values] of removed) {
          if (trial[cell] === (trial[cell] & values)) return live
          trial[cell] &= ~values
          changed.push(cell)
        }
      }
    }
    return null
  }
}
