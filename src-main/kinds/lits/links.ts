import type { Cells } from '@shared/board/values'
import { IS_EMPTY, IS_OPEN, IS_SHADED, NO_REMOVALS } from '@main/families/shading/rules'
import type { Removals } from '@main/solving/reasoning'

/** Finds what follows from all the shading being joined, by one depth-first walk. */
export class Links {
  private readonly order: Int32Array
  private candidates: Int32Array
  private links = NO_REMOVALS
  private reached = 0
  private shaded = 0

  constructor(private readonly neighbours: readonly Cells[]) {
    this.candidates = this.order = new Int32Array(neighbours.length)
  }

  /** The open cells that alone join two parts or, with none, those that it cannot reach. Null if it is split. */
  removals(candidates: Int32Array): Removals | null {
    const { order } = this
    const root = candidates.indexOf(IS_SHADED)
    if (root < 0) return NO_REMOVALS
    order.fill(0)
    this.candidates = candidates
    this.links = []
    this.reached = this.shaded = 0
    this.explore(root)
    const cutOff: Removals = []
    for (let cell = 0; cell < order.length; cell++) {
      if (order[cell] > 0 || candidates[cell] === IS_EMPTY) continue
      if (candidates[cell] === IS_SHADED) return null
      cutOff.push([cell, IS_SHADED])
    }
    return this.links.length > 0 ? this.links : cutOff
  }

  /** Gives the earliest cell that what lies beyond this one can get back to. */
  private explore(cell: number): number {
    const { order, candidates } = this
    const around = this.neighbours[cell]
    let earliest = (order[cell] = ++this.reached)
    let isLink = false
    if (candidates[cell] === IS_SHADED) this.shaded++
    for (let i = 0; i < around.length; i++) {
      if (candidates[around[i]] === IS_EMPTY) continue
      const before = this.shaded
      const back = order[around[i]] || this.explore(around[i])
      if (this.shaded > before && back >= order[cell]) isLink = true
      if (back < earliest) earliest = back
    }
    if (isLink && candidates[cell] === IS_OPEN) this.links.push([cell, IS_EMPTY])
    return earliest
  }
}
