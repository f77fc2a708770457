import { hasOneBit, lowestBit } from '@shared/base/bits'
import { memoize } from '@shared/base/lists'
import { capitalized } from '@shared/base/words'
import { rankOf, type Difficulty, type Figure } from '@shared/puzzles/logic'
import { isSolved } from '@shared/puzzles/puzzle'
import { givensInForce } from '@shared/regions/clashes'
import { peersOn } from '@shared/regions/peers'
import type { RuledBoard } from '@shared/regions/ruled-board'
import type { Budget } from '@main/solving/budget'
import type { Deduction, Effect, Proved, Reasoner, Technique } from '@main/solving/reasoning'
import { listingStep } from './listing-step'
import { patternsOf } from './ladder'
import type { Look, Progress, StepRule } from './step-rule'
import { supposing, WHAT_IFS } from './what-ifs'
import { wordingFor } from './wording'

/** Solves any region puzzle in steps. A place is looked at again only once one of its cells has changed. */
export class RegionReasoner implements Reasoner, Progress {
  readonly ladder: Technique[]
  readonly candidates: Int32Array
  readonly isWritten: Uint8Array
  /** Every cell that has changed, in order. */
  private readonly changes: number[] = []
  private readonly hasDigits: boolean
  private left: number
  private isBroken: boolean

  constructor(
    private readonly board: RuledBoard,
    { isUnique }: Proved = {},
  ) {
    const candidates = (this.candidates = board.candidates())
    this.hasDigits = board.set.fill === 'numbers'
    this.isWritten = Uint8Array.from(
      candidates,
      (mask, cell) => +(this.hasDigits ? !board.isPlayed(cell) : hasOneBit(mask)),
    )
    this.left = this.isWritten.filter((isWritten) => !isWritten).length
    this.isBroken = candidates.includes(0)
    if (this.hasDigits)
      givensInForce(board.puzzle).forEach((digit, cell) => digit && this.place(cell, digit))
    const whatIfs = WHAT_IFS.filter(({ mostWork }) => isUnique || !mostWork)
    this.ladder = [...patternsOf(board.set, board.rules), ...whatIfs].map((rung) => {
      const finder = memoize<void, Technique['find']>(() =>
        'rules' in rung
          ? this.lookingAt(rung.rules(board), rung.difficulty)
          : supposing(board, candidates, rung),
      )
      const { technique: name, difficulty, effort } = rung
      return { name, difficulty, effort, find: (budget) => finder()(budget) }
    })
  }

  apply({ placed = [], removed = [] }: Effect): void {
    for (const [cell, values] of removed) this.keep(cell, ~values)
    for (const [cell, value] of placed) this.place(cell, value)
  }

  isOver(): boolean {
    return this.isBroken || this.left === 0
  }

  isSolved(): boolean {
    const { board, candidates } = this
    return (
      !this.isBroken && this.left === 0 && isSolved(board.puzzle, Array.from(candidates, lowestBit))
    )
  }

  private place(cell: number, value: number): void {
    this.keep(cell, 1 << value)
    if (!this.hasDigits) return
    this.write(cell)
    for (const other of peersOn(this.board)(cell, value)) this.keep(other, ~(1 << value))
  }

  private write(cell: number): void {
    if (!this.isWritten[cell]) this.left--
    this.isWritten[cell] = 1
  }

  private keep(cell: number, values: number): void {
    const before = this.candidates[cell]
    const after = (this.candidates[cell] &= values)
    if (after === before) return
    this.changes.push(cell)
    if (after === 0) this.isBroken = true
    else if (!this.hasDigits) this.write(cell)
  }

  private lookingAt(looks: (StepRule | Look)[], level: Difficulty): Technique['find'] {
    const { changes } = this
    const at = this.board.regionAt.map((): number[] => [])
    looks.forEach(({ cells }, index) => cells.forEach((cell) => at[cell].push(index)))
    const isDue = new Uint8Array(looks.length).fill(1)
    let known = changes.length
    return (budget) => {
      for (; known < changes.length; known++)
        for (const index of at[changes[known]]) isDue[index] = 1
      for (let index = -1; (index = isDue.indexOf(1, index + 1)) >= 0;) {
        const look = looks[index]
        budget.spend(0.1 + look.cells.length / 32)
        const found =
          'deduction' in look ? look.deduction(this) : this.deduction(look, level, budget)
        if (found) return found
        isDue[index] = 0
      }
      return null
    }
  }

  private deduction(rule: StepRule, level: Difficulty, budget: Budget): Deduction | null {
    const { board, candidates } = this
    const removed = rule.removals(candidates, budget)
    if (removed?.length === 0) return null
    const { cells, focus } = rule
    // To outline the whole board would say nothing.
    const isWhole = focus.length === board.outline.cells.length
    const figure = (): Figure => ({ areas: isWhole ? [] : [{ cells: focus, group: 0 }] })
    if (!removed) {
      const text = () => `Nothing is left that meets the rule that ${rule.reason}.`
      return { cells, removed: [[cells[0], candidates[cells[0]]]], text, figure }
    }
    const wording = wordingFor(board)
    const text = () =>
      `${capitalized(rule.argument(candidates, removed))}, so ${wording.outcome(removed)}.`
    const whole = { cells, removed, placed: wording.placedBy?.(removed), text, figure }
    return rule.subject && rankOf(level) > rankOf('medium')
      ? listingStep(board, candidates, rule, whole)
      : whole
  }
}
