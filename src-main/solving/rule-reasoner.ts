import { hasOneBit } from '@shared/base/bits'
import { memoizeWeakly } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import type { Figure, TechniqueEntry } from '@shared/puzzles/logic'
import type { Budget } from './budget'
import type { Deduction, Effect, Reasoner, Removals, Technique } from './reasoning'
import { Trials, type SupposingWording, type TrialRule } from './rule-trial'

/** A rule as a step applies it. */
export interface StepRule extends TrialRule {
  /** Why it has this effect here, if that is more than its reason. */
  argument?(candidates: Int32Array, removed: Removals): string
  /** The cells to outline, if not all that it looks at. */
  focus?(removed: Removals): readonly number[]
}

/** A technique that applies one rule, or with `rounds` follows a supposition through all of them. */
export interface Rung<Board> extends TechniqueEntry {
  effort: number
  rules(board: Board): readonly StepRule[]
  rounds?: number
}

export const entriesOf = (ladder: readonly TechniqueEntry[]): TechniqueEntry[] =>
  ladder.map(({ technique, difficulty, text }) => ({ technique, difficulty, text }))

const indexesByCell = memoizeWeakly((rules: readonly StepRule[]) => {
  const indexes: number[][] = []
  rules.forEach(({ cells }, index) => cells.forEach((cell) => (indexes[cell] ??= []).push(index)))
  return indexes
})

/** Climbs a ladder of rules. Each is looked at again only once one of its cells has changed. */
export class RuleReasoner<Board> implements Reasoner {
  readonly ladder: Technique[]
  /** Every cell that has changed, in order. */
  private readonly changes: number[] = []
  private open: number
  private isBroken: boolean

  constructor(
    private readonly board: Board,
    readonly candidates: Int32Array,
    rungs: readonly Rung<Board>[],
    private readonly wording: SupposingWording,
    private readonly isSolution: (candidates: Int32Array) => boolean,
  ) {
    this.open = candidates.filter((mask) => !hasOneBit(mask)).length
    this.isBroken = candidates.includes(0)
    this.ladder = rungs.map((rung) => {
      let find: Technique['find'] | undefined
      const start = () => (rung.rounds ? this.supposing(rung, rung.rounds) : this.applying(rung))
      const { technique: name, difficulty, effort } = rung
      return { name, difficulty, effort, find: (budget) => (find ??= start())(budget) }
    })
  }

  apply({ placed = [], removed = [] }: Effect): void {
    for (const [cell, values] of removed) this.keep(cell, ~values)
    for (const [cell, value] of placed) this.keep(cell, 1 << value)
  }

  isOver(): boolean {
    return this.isBroken || this.open === 0
  }

  isSolved(): boolean {
    return !this.isBroken && this.open === 0 && this.isSolution(this.candidates)
  }

  private keep(cell: number, values: number): void {
    const before = this.candidates[cell]
    const after = (this.candidates[cell] &= values)
    if (after === before) return
    this.changes.push(cell)
    if (after === 0) this.isBroken = true
    else if (hasOneBit(after)) this.open--
  }

  private applying(rung: Rung<Board>): Technique['find'] {
    const { candidates, changes } = this
    const rules = rung.rules(this.board)
    const indexes = indexesByCell(rules)
    const isDue = new Uint8Array(rules.length).fill(1)
    let known = changes.length
    return (budget: Budget) => {
      for (; known < changes.length; known++)
        for (const index of indexes[changes[known]] ?? []) isDue[index] = 1
      for (let index = -1; (index = isDue.indexOf(1, index + 1)) >= 0;) {
        budget.spend(0.1 + rules[index].cells.length / 32)
        const removed = rules[index].removals(candidates, budget)
        if (removed?.length !== 0) return this.deduction(rules[index], removed)
        isDue[index] = 0
      }
      return null
    }
  }

  private deduction(rule: StepRule, removed: Removals | null): Deduction {
    const { candidates, wording } = this
    const { cells } = rule
    const figure = (): Figure => ({
      areas: [{ cells: (removed && rule.focus?.(removed)) ?? cells, group: 0 }],
    })
    if (!removed) {
      const text = () => `Nothing is left that meets the rule that ${rule.reason}.`
      return { cells, removed: [[cells[0], candidates[cells[0]]]], text, figure }
    }
    const text = () =>
      `${capitalized(rule.argument?.(candidates, removed) ?? rule.reason)}, so ${wording.outcome(removed)}.`
    return { cells, removed, placed: wording.placedBy?.(removed), text, figure }
  }

  private supposing(rung: Rung<Board>, rounds: number): Technique['find'] {
    const trials = new Trials(this.candidates, rung.rules(this.board), this.wording)
    return (budget) => trials.findOnwards(rounds, budget)
  }
}
