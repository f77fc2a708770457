import { bitsOf, hasOneBit, lowestBit } from '@shared/base/bits'
import { distinct } from '@shared/base/lists'
import type { Candidate } from '@shared/puzzles/logic'
import type { Budget } from './budget'
import type { Deduction, Removals } from './reasoning'
import type { Wording } from './rule-logic'

/** A rule as a what-if applies it. */
export interface TrialRule {
  cells: readonly number[]
  /** A clause that states it. */
  reason: string
  /** What it strikes out goes without saying, as when a placed digit leaves its row. */
  isRoutine?: boolean
  /** How it is broken, where that can be said more exactly than by its reason: "leaves no 3 in row 1". */
  fault?(candidates: Int32Array): string
  /** All that it alone takes from the candidates, or null if it cannot be met. */
  removals(candidates: Int32Array, budget: Budget): Removals | null
}

export interface SupposingWording extends Wording {
  /** "r1c2 is 3 or 4", for the values that a cell has left. */
  holding(cell: number, values: number): string
}

/** What one rule took from one cell during a what-if. */
interface Consequence {
  cell: number
  lost: number
  rule: TrialRule
}

/** A supposition that breaks a rule, and what led there, in order. */
interface Refutation {
  consequences: Consequence[]
  broken: TrialRule
}

/** Follows a supposition through the rules. A round's rules all see one position, so that no order affects the count. */
function refute(
  supposed: Int32Array,
  start: number,
  rulesAt: readonly TrialRule[][],
  rounds: number,
  budget: Budget,
): Refutation | null {
  const trial = supposed.slice()
  const consequences: Consequence[] = []
  for (let changed = [start]; rounds > 0 && changed.length > 0; rounds--) {
    const found: Consequence[] = []
    for (const rule of new Set(changed.flatMap((cell) => rulesAt[cell]))) {
      budget.spend(1 + (rule.cells.length >> 2))
      const removed = rule.removals(trial, budget)
      if (!removed) return { consequences, broken: rule }
      for (const [cell, lost] of removed) found.push({ cell, lost, rule })
    }
    changed = []
    for (const { cell, lost, rule } of found) {
      if ((trial[cell] & ~lost) === 0) return { consequences, broken: rule }
      if ((trial[cell] & lost) === 0) continue
      consequences.push({ cell, lost: trial[cell] & lost, rule })
      trial[cell] &= ~lost
      changed.push(cell)
    }
  }
  return null
}

/** Only the consequences that the broken rule rests on. */
function neededOf(
  supposed: Int32Array,
  { consequences, broken }: Refutation,
  budget: Budget,
): Consequence[] {
  const needed = new Set<Consequence>()
  const after = (some: Consequence[]) => {
    const trial = supposed.slice()
    for (const { cell, lost } of some) trial[cell] &= ~lost
    return trial
  }

  /** Leaves out the latest first, since they have the longest arguments of their own. */
  function keepCauses(rule: TrialRule, before: number, follows: (trial: Int32Array) => boolean) {
    let causes = consequences.slice(0, before).filter(({ cell }) => rule.cells.includes(cell))
    for (const cause of causes.toReversed()) {
      const without = causes.filter((each) => each !== cause)
      if (!needed.has(cause) && follows(after(without))) causes = without
    }
    for (const cause of causes) needed.add(cause)
  }

  keepCauses(broken, consequences.length, (trial) => !broken.removals(trial, budget))
  for (const [index, consequence] of [...consequences.entries()].reverse()) {
    if (!needed.has(consequence)) continue
    const { cell, lost, rule } = consequence
    keepCauses(rule, index, (trial) =>
      (rule.removals(trial, budget) ?? [[cell, lost]]).some(
        ([loser, values]) => loser === cell && (lost & trial[cell] & ~values) === 0,
      ),
    )
  }
  return consequences.filter((each) => needed.has(each))
}

function deductionFrom(
  [cell, value]: Candidate,
  supposed: Int32Array,
  broken: TrialRule,
  needed: Consequence[],
  wording: SupposingWording,
): Deduction {
  const removed: Removals = [[cell, 1 << value]]
  const outcome = wording.outcome(removed)
  const trial: Candidate[] = [[cell, value]]
  const clauses = needed.flatMap(({ cell, lost, rule }) => {
    const left = (supposed[cell] &= ~lost)
    if (rule.isRoutine && !hasOneBit(left)) return []
    const number = hasOneBit(left) ? ` (${trial.push([cell, lowestBit(left)])})` : ''
    return `${wording.holding(cell, left)}${number}, since ${rule.reason}`
  })
  const forced = clauses.length > 0 ? ` Then ${clauses.join('; ')}.` : ''
  const fault = broken.fault?.(supposed) ?? `breaks the rule that ${broken.reason}`
  const cellsFor = ({ cell, rule }: Consequence) => (rule.isRoutine ? [cell] : rule.cells)
  return {
    cells: distinct([...needed.flatMap(cellsFor), ...broken.cells, cell]),
    removed,
    placed: outcome.placed,
    effort: Math.min(0.5 + 0.04 * clauses.length, 0.95),
    text: () =>
      `Suppose ${wording.holding(cell, 1 << value)} (1).${forced} That ${fault}, so ${outcome.text}.`,
    figure: () => ({ trial, failure: broken.cells }),
  }
}

/** Tries candidates against some rules, until one of them breaks a rule. */
export class Trials {
  private readonly rulesAt: TrialRule[][]

  constructor(
    private readonly candidates: Int32Array,
    rules: readonly TrialRule[],
    private readonly wording: SupposingWording,
  ) {
    this.rulesAt = Array.from(candidates, () => [])
    for (const rule of rules) for (const cell of rule.cells) this.rulesAt[cell].push(rule)
  }

  /** `rounds` is how far the consequences are followed. */
  find(cells: Iterable<number>, rounds: number, budget: Budget): Deduction | null {
    const { candidates, rulesAt, wording } = this
    for (const cell of cells) {
      for (const value of hasOneBit(candidates[cell]) ? [] : bitsOf(candidates[cell])) {
        const supposed = candidates.with(cell, 1 << value)
        const refutation = refute(supposed, cell, rulesAt, rounds, budget)
        if (!refutation) continue
        const needed = neededOf(supposed, refutation, budget)
        return deductionFrom([cell, value], supposed, refutation.broken, needed, wording)
      }
    }
    return null
  }
}
