import { hasOneBit } from '@shared/base/bits'
import { rankOf, type Difficulty, type TechniqueEntry } from '@shared/puzzles/logic'
import type { RuledBoard } from '@shared/regions/ruled-board'
import type { Budget } from '@main/solving/budget'
import { Propagation } from '@main/solving/propagation'
import type { Removals, Technique } from '@main/solving/reasoning'
import { liveRulesOf } from '../search/live-rules'
import { patternsFor } from './patterns'
import type { StepRule } from './step-rule'
import { supposing, WHAT_IFS } from './what-ifs'

/** Where the techniques up to a level lead, with no steps told. It is many times quicker than a grade. */
export class Closure {
  readonly masks: Int32Array
  private readonly state: Propagation
  /** For each cell, how long the trail was when it last changed. */
  private readonly changed: Int32Array
  private noted = 0
  private isBroken: boolean
  private readonly looks: { rules(): StepRule[]; list?: StepRule[]; seen: number[] }[]
  private whatIf?: Technique['find']

  /** `isQuick` leaves the slow patterns out of medium, which so may stop short. */
  constructor(
    private readonly board: RuledBoard,
    private readonly level: Difficulty,
    isQuick = false,
  ) {
    const { set } = board
    const isAllowed = ({ difficulty }: TechniqueEntry) => rankOf(difficulty) <= rankOf(level)
    const rules = liveRulesOf(board).filter(
      ({ applied: { rule, type } }) =>
        level !== 'easy' || !type.steps?.(rule, set.rules).some(({ isMedium }) => isMedium),
    )
    this.masks = board.candidates()
    this.isBroken = this.masks.includes(0)
    this.state = new Propagation(this.masks, rules).wakeAll()
    this.changed = new Int32Array(this.masks.length)
    this.looks = patternsFor(set)
      .filter((pattern) => isAllowed(pattern) && !(isQuick && pattern.isSlow && level === 'medium'))
      .map((pattern) => ({ rules: () => pattern.rules(board), seen: [] }))
  }

  /** The cells that stay open, or null on a contradiction. */
  open(budget: Budget): number[] | null {
    const { board, masks } = this
    budget.spend(masks.length / 4)
    this.apply([], budget)
    const isOpen = (cell: number) => !hasOneBit(masks[cell])
    while (!this.isBroken && board.outline.cells.some(isOpen))
      if (!this.lookRound(budget) && !this.suppose(budget)) break
    return this.isBroken ? null : board.outline.cells.filter(isOpen)
  }

  /** Goes on with a value known. */
  place(cell: number, value: number): void {
    this.isBroken ||= !this.state.keep(cell, 1 << value)
  }

  private apply(removed: Removals | null, budget: Budget): void {
    const { state, changed } = this
    this.isBroken ||=
      !removed?.every(([cell, lost]) => state.keep(cell, ~lost)) || !state.settle(budget)
    for (; this.noted < state.trail.length; this.noted += 2)
      changed[state.trail[this.noted]] = this.noted + 2
  }

  /** Applies the easiest pattern that finds anything, wherever it does. */
  private lookRound(budget: Budget): boolean {
    const { masks, changed } = this
    for (const look of this.looks) {
      const before = this.noted
      const rules = (look.list ??= look.rules())
      for (let i = 0; i < rules.length && !this.isBroken; i++) {
        const seen = look.seen[i] ?? -1
        if (seen === Infinity) continue
        if (rules[i].focus.every((cell) => hasOneBit(masks[cell]))) look.seen[i] = Infinity
        else if (seen < 0 || rules[i].cells.some((cell) => changed[cell] > seen)) {
          look.seen[i] = this.noted
          const removed = rules[i].removals(masks, budget)
          if (removed?.length !== 0) this.apply(removed, budget)
        }
      }
      if (this.noted > before || this.isBroken) return true
    }
    return false
  }

  private suppose(budget: Budget): boolean {
    const whatIf = WHAT_IFS.find(({ difficulty }) => difficulty === this.level)
    if (!whatIf) return false
    const found = (this.whatIf ??= supposing(this.board, this.masks, whatIf))(budget)
    if (found) this.apply(found.removed ?? [], budget)
    return found !== null
  }
}
