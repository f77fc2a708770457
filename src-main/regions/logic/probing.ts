import { bitsOf, hasOneBit } from '@shared/base/bits'
import type { Cells } from '@shared/board/values'
import type { RuledBoard } from '@shared/regions/ruled-board'
import type { Budget } from '@main/solving/budget'
import { Propagation } from '@main/solving/propagation'
import { liveRulesOf } from '../search/live-rules'

/** Quick trials by propagation, which tell no steps and so can pick the few that are worth telling. */
export class Probing {
  private readonly state: Propagation
  private readonly masks: Int32Array

  constructor(
    board: RuledBoard,
    candidates: Int32Array,
    private readonly budget: Budget,
  ) {
    this.masks = candidates.slice()
    this.state = new Propagation(this.masks, liveRulesOf(board))
  }

  /** Each value from which the rules' own steps lead to a contradiction, however far off. */
  *refuted(cells: Cells): Generator<[cell: number, value: number]> {
    const { state, masks, budget } = this
    const { trail } = state
    const safe = masks.map((mask) => (hasOneBit(mask) ? mask : 0))
    for (const cell of cells)
      for (const value of bitsOf(masks[cell] & ~safe[cell])) {
        if (hasOneBit(masks[cell])) break
        const start = trail.length
        const isSafe = state.keep(cell, 1 << value) && state.settle(budget)
        // Whatever a harmless value leads to is as harmless.
        for (let i = start; isSafe && i < trail.length; i += 2)
          if (hasOneBit(masks[trail[i]])) safe[trail[i]] |= masks[trail[i]]
        state.undo(start)
        if (!isSafe) yield [cell, value]
      }
  }

  /** Whether a value leads to a contradiction, once all that is refuted on the way is taken out. */
  refutesDeeply(cell: number, value: number, cells: Cells): boolean {
    const { state, budget } = this
    let isAlive = state.keep(cell, 1 << value) && state.settle(budget)
    for (let before = -1; isAlive && state.trail.length > before;) {
      before = state.trail.length
      for (const [other, lost] of this.refuted(cells)) {
        isAlive = state.keep(other, ~(1 << lost)) && state.settle(budget)
        if (!isAlive) break
      }
    }
    state.undo(0)
    return !isAlive
  }
}
