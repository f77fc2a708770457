import type { Budget } from './budget'
import type { LiveRule } from './rule-logic'

/** What one rule took from one cell during a what-if. */
export interface Consequence {
  cell: number
  lost: number
  rule: LiveRule
}

/** A supposition that breaks a rule, and what led there, in order. */
export interface Refutation {
  consequences: Consequence[]
  broken: LiveRule
}

/** Follows a supposition through the rules. A round's rules all see one position, so that no order affects the count. */
export function refute(
  supposed: Int32Array,
  start: number,
  rulesAt: readonly LiveRule[][],
  rounds: number,
  budget: Budget,
): Refutation | null {
  const trial = supposed.slice()
  const consequences: Consequence[] = []
  for (let changed = [start]; rounds > 0 && changed.length > 0; rounds--) {
    const found: Consequence[] = []
    for (const rule of new Set(changed.flatMap((cell) => rulesAt[cell]))) {
      budget.spend(1 + (rule.cells.length >> 2))
      const removed = rule.removals(trial)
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
export function neededOf(
  supposed: Int32Array,
  { consequences, broken }: Refutation,
): Consequence[] {
  const needed = new Set<Consequence>()
  const after = (some: Consequence[]) => {
    const trial = supposed.slice()
    for (const { cell, lost } of some) trial[cell] &= ~lost
    return trial
  }

  /** Leaves out the latest first, since they have the longest arguments of their own. */
  function keepCauses(rule: LiveRule, before: number, follows: (trial: Int32Array) => boolean) {
    let causes = consequences.slice(0, before).filter(({ cell }) => rule.cells.includes(cell))
    for (const cause of causes.toReversed()) {
      const without = causes.filter((each) => each !== cause)
      if (!needed.has(cause) && follows(after(without))) causes = without
    }
    for (const cause of causes) needed.add(cause)
  }

  keepCauses(broken, consequences.length, (trial) => !broken.removals(trial))
  for (const [index, consequence] of [...consequences.entries()].reverse()) {
    if (!needed.has(consequence)) continue
    const { cell, lost, rule } = consequence
    keepCauses(rule, index, (trial) =>
      (rule.removals(trial) ?? [[cell, lost]]).some(
        ([loser, values]) => loser === cell && (lost & trial[cell] & ~values) === 0,
      ),
    )
  }
  return consequences.filter((each) => needed.has(each))
}
