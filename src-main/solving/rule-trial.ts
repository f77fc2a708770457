import { bitsOf, hasOneBit } from '@shared/base/bits'
import { distinct, memoize } from '@shared/base/lists'
import type { Candidate } from '@shared/puzzles/logic'
import { Budget } from './budget'
import type { Deduction, Removals } from './reasoning'
import type { Consequence, SupposingWording, TrialRule } from './trial-rule'
import { storyOf, type Story } from './trial-story'

/** How far a reason may go that is given in passing. */
const BRIEF = { rounds: 8, cells: 7 }

/** A supposition that breaks a rule, and what led there, in order. */
interface Refutation {
  consequences: Consequence[]
  broken: TrialRule
  /** The cell from which it took the last value, if it could be met by itself. */
  emptied?: number
  rounds: number
}

/** Keeps a rule from being applied twice in one round. */
interface Slot {
  rule: TrialRule
  lastRound: object
}

/**
 * Follows a supposition through the rules. A round's rules all see one position, so that no order
 * affects the count. If it comes to rest, whatever it placed is as harmless, and is added to `safe`.
 */
function refute(
  supposed: Int32Array,
  start: number,
  rulesAt: readonly Slot[][],
  most: number,
  safe: Int32Array,
  budget: Budget,
): Refutation | null {
  const trial = supposed.slice()
  const consequences: Consequence[] = []
  const waiting = new Set<TrialRule>()
  for (let changed = [start], rounds = 1; changed.length + waiting.size > 0; rounds++) {
    if (rounds > most) return null
    const due: TrialRule[] = changed.length > 0 ? [] : [...waiting]
    if (due.length > 0) waiting.clear()
    const round = {}
    for (const cell of changed) {
      const isSettled = hasOneBit(trial[cell])
      for (const slot of rulesAt[cell]) {
        const { rule } = slot
        if (slot.lastRound === round || (rule.isRoutine && !isSettled)) continue
        slot.lastRound = round
        if (rule.isLastResort) waiting.add(rule)
        else due.push(rule)
      }
    }
    const found: Consequence[] = []
    for (const rule of due) {
      budget.spend(1 + (rule.cells.length >> 2))
      const removed = rule.removals(trial, budget)
      if (!removed) return { consequences, broken: rule, rounds }
      for (const [cell, lost] of removed) found.push({ cell, lost, rule })
    }
    changed = []
    for (const { cell, lost, rule } of found) {
      if ((trial[cell] & ~lost) === 0) return { consequences, broken: rule, emptied: cell, rounds }
      if ((trial[cell] & lost) === 0) continue
      consequences.push({ cell, lost: trial[cell] & lost, rule })
      trial[cell] &= ~lost
      changed.push(cell)
    }
  }
  for (const { cell } of consequences) if (hasOneBit(trial[cell])) safe[cell] |= trial[cell]
  return null
}

/** Only the consequences that the broken rule rests on. */
function neededOf(
  supposed: Int32Array,
  { consequences, broken, emptied }: Refutation,
  budget: Budget,
): Consequence[] {
  const needed = new Set<Consequence>()
  const after = (some: Consequence[]) => {
    const trial = supposed.slice()
    for (const { cell, lost } of some) trial[cell] &= ~lost
    return trial
  }

  /** Leaves out the latest first, since they have the longest arguments of their own. */
  function keepCauses(
    cells: readonly number[],
    before: number,
    follows: (trial: Int32Array) => boolean,
  ) {
    let causes = consequences.slice(0, before).filter(({ cell }) => cells.includes(cell))
    for (const cause of causes.toReversed()) {
      const without = causes.filter((each) => each !== cause)
      if (!needed.has(cause) && follows(after(without))) causes = without
    }
    for (const cause of causes) needed.add(cause)
  }

  keepCauses([...broken.cells, emptied ?? -1], consequences.length, (trial) => {
    const removed = broken.removals(trial, budget)
    return !removed || removed.some(([cell, lost]) => (trial[cell] & ~lost) === 0)
  })
  for (const [index, consequence] of [...consequences.entries()].reverse()) {
    if (!needed.has(consequence)) continue
    const { cell, lost, rule } = consequence
    keepCauses(rule.cells, index, (trial) =>
      (rule.removals(trial, budget) ?? [[cell, lost]]).some(
        ([loser, values]) => loser === cell && (lost & trial[cell] & ~values) === 0,
      ),
    )
  }
  return consequences.filter((each) => needed.has(each))
}

/** A what-if's effort rises with the cells that it changes, most steeply over the first few. */
const effortOf = (cells: number) => 1 - 0.9 * Math.exp(-cells / 7)

/** Tries candidates against some rules, until one of them breaks a rule. */
export class Trials {
  private readonly rulesAt: Slot[][]

  constructor(
    private readonly candidates: Int32Array,
    rules: readonly TrialRule[],
    private readonly wording: SupposingWording,
  ) {
    this.rulesAt = Array.from(candidates, () => [])
    for (const rule of rules) {
      const slot = { rule, lastRound: {} }
      for (const cell of rule.cells) this.rulesAt[cell].push(slot)
    }
  }

  /** `rounds` is how far the consequences are followed. */
  find(cells: Iterable<number>, rounds: number, budget: Budget): Deduction | null {
    const [first] = this.refuted(cells, rounds, budget)
    return first ? this.deduction(first, budget) : null
  }

  /** Why a value fails, if the rules show that in a few moves. It is for a reader, and costs the solving nothing. */
  whyNot(cell: number, value: number): Story | undefined {
    const { candidates, rulesAt, wording } = this
    const [supposed, budget] = [candidates.with(cell, 1 << value), new Budget()]
    const refutation = refute(supposed, cell, rulesAt, BRIEF.rounds, candidates.slice(), budget)
    const needed = refutation && neededOf(supposed, refutation, budget)
    const story = needed && storyOf(candidates, [cell, value], needed, refutation.broken, wording)
    return story && story.trial.length <= BRIEF.cells ? story : undefined
  }

  /** The one that fails in fewest rounds, which also set its effort. */
  quickest(effortBy: (rounds: number) => number, budget: Budget): Deduction | null {
    const best = [...this.refuted(this.candidates.keys(), Infinity, budget)].at(-1)
    return best ? { ...this.deduction(best, budget), effort: effortBy(best[1].rounds) } : null
  }

  /** Each fails sooner than the one before it. */
  private *refuted(
    cells: Iterable<number>,
    rounds: number,
    budget: Budget,
  ): Generator<[Candidate, Refutation]> {
    const { candidates, rulesAt } = this
    const safe = candidates.map((values) => (hasOneBit(values) ? values : 0))
    for (const cell of cells) {
      for (const value of bitsOf(candidates[cell] & ~safe[cell])) {
        const supposed = candidates.with(cell, 1 << value)
        const refutation = refute(supposed, cell, rulesAt, rounds, safe, budget)
        if (!refutation) continue
        yield [[cell, value], refutation]
        rounds = refutation.rounds - 1
      }
    }
  }

  private deduction(
    [[cell, value], refutation]: [Candidate, Refutation],
    budget: Budget,
  ): Deduction {
    const { candidates, wording } = this
    const { broken, emptied = cell } = refutation
    const needed = neededOf(candidates.with(cell, 1 << value), refutation, budget)
    const story = memoize<void, Story>(() =>
      storyOf(candidates, [cell, value], needed, broken, wording),
    )
    const cellsOf = (rule: TrialRule) =>
      rule.isRoutine ? [] : [...rule.cells, ...(rule.cited ?? [])]
    const changed = distinct(needed.map((each) => each.cell))
    const cells = distinct([
      cell,
      ...changed,
      emptied,
      ...[...needed.map(({ rule }) => rule), broken].flatMap(cellsOf),
    ])
    const removed: Removals = [[cell, 1 << value]]
    return {
      cells,
      removed,
      placed: wording.placedBy?.(removed),
      effort: effortOf(changed.length),
      needs: () => story().needs,
      text: () => story().text(wording.outcome(removed)),
      figure: () => story().figure(cells),
    }
  }
}
