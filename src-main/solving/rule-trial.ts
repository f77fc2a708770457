import { bitsOf, hasOneBit, lowestBit } from '@shared/base/bits'
import { distinct } from '@shared/base/lists'
import { listed } from '@shared/base/words'
import type { Candidate } from '@shared/puzzles/logic'
import type { Budget } from './budget'
import type { Deduction, Removals } from './reasoning'

/** A rule as a what-if applies it. */
export interface TrialRule {
  cells: readonly number[]
  /** Further cells that a reader needs, to see why it holds. */
  cited?: readonly number[]
  /** A clause that states it. */
  reason: string
  /** It acts only on cells that have one value, and goes without saying, as when a digit leaves its row. */
  isRoutine?: boolean
  /** It waits until the other rules have nothing more to say. */
  isLastResort?: boolean
  /** How it is broken, where that can be said more exactly than by its reason: "leaves no 3 in row 1". */
  fault?(candidates: Int32Array): string
  /** All that it alone takes from the candidates, or null if it cannot be met. */
  removals(candidates: Int32Array, budget: Budget): Removals | null
}

/** How a family of kinds speaks of its values. */
export interface SupposingWording {
  /** "r1c2 cannot be 3". */
  outcome(removed: Removals): string
  /** For a kind in which losing a value settles a cell without a further step. */
  placedBy?(removed: Removals): Candidate[]
  nameOfCell(cell: number): string
  /** "r1c2 is 3 or 4", for the values that a cell has left. */
  holding(cell: number, values: number): string
  /** "r1c2 is not 3", for those that it has just lost. */
  lacking?(cell: number, values: number): string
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

/** A what-if with more consequences than this leaves the routine ones unsaid. */
const MOST_ROUTINE = 6

function deductionFrom(
  [cell, value]: Candidate,
  supposed: Int32Array,
  { broken, emptied }: Refutation,
  needed: Consequence[],
  wording: SupposingWording,
): Deduction {
  const removed: Removals = [[cell, 1 << value]]
  const trial: Candidate[] = [[cell, value]]
  const stateOf = ({ cell, lost, rule }: Consequence) => {
    const left = (supposed[cell] &= ~lost)
    if (hasOneBit(left))
      return `${wording.holding(cell, left)} (${trial.push([cell, lowestBit(left)])})`
    return rule.isRoutine && wording.lacking
      ? wording.lacking(cell, lost)
      : wording.holding(cell, left)
  }
  const runs: Consequence[][] = []
  for (const each of needed) {
    const run = runs.at(-1)
    const earlier = run?.find(({ cell }) => cell === each.cell)
    if (run?.[0].rule !== each.rule) runs.push([{ ...each }])
    else if (earlier) earlier.lost |= each.lost
    else run.push({ ...each })
  }
  const isBrief = needed.length <= MOST_ROUTINE
  const clauses = runs.flatMap((run) => {
    const [{ rule }] = run
    const states = run.flatMap((each) => {
      const state = stateOf(each)
      return isBrief || !rule.isRoutine || hasOneBit(supposed[each.cell]) ? state : []
    })
    return states.length > 0 ? `${listed(states)}, since ${rule.reason}` : []
  })
  const forced = clauses.length > 0 ? ` Then ${clauses.join('; ')}.` : ''
  const failure =
    emptied === undefined || broken.cells.includes(emptied)
      ? broken.cells
      : [...broken.cells, emptied]
  const fault =
    (failure !== broken.cells &&
      `leaves nothing for ${wording.nameOfCell(emptied ?? cell)}, since ${broken.reason}`) ||
    (broken.fault?.(supposed) ?? `breaks the rule that ${broken.reason}`)
  const cellsFor = ({ cell, rule }: Consequence) =>
    rule.isRoutine ? [cell] : [cell, ...rule.cells, ...(rule.cited ?? [])]
  return {
    cells: distinct([...needed.flatMap(cellsFor), ...failure, ...(broken.cited ?? []), cell]),
    removed,
    placed: wording.placedBy?.(removed),
    effort: Math.min(0.5 + 0.04 * clauses.length, 0.95),
    text: () =>
      `Suppose ${wording.holding(cell, 1 << value)} (1).${forced} That ${fault}, so ${wording.outcome(removed)}.`,
    figure: () => ({ trial, failure }),
  }
}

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

  /** The one that fails in fewest rounds, which also set its effort. */
  quickest(effortOf: (rounds: number) => number, budget: Budget): Deduction | null {
    const best = [...this.refuted(this.candidates.keys(), Infinity, budget)].at(-1)
    return best ? { ...this.deduction(best, budget), effort: effortOf(best[1].rounds) } : null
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
        const refutation = refute(
          candidates.with(cell, 1 << value),
          cell,
          rulesAt,
          rounds,
          safe,
          budget,
        )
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
    const supposed = this.candidates.with(cell, 1 << value)
    const needed = neededOf(supposed, refutation, budget)
    return deductionFrom([cell, value], supposed, refutation, needed, this.wording)
  }
}
