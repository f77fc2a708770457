import type { Cells } from '@shared/board/values'

/** What is known of a node: it is not among those that must be joined, it may be, or it is. */
export const OUT = 0
export const OPEN = 1
export const IN = 2

/** Finds what follows from some nodes all being joined, by one depth-first walk. */
export class Links {
  /** To be filled in before `explore`. */
  readonly states: Uint8Array
  /** The nodes that were reached, in order. What lies beyond a node follows it without a gap. */
  readonly walk: Int32Array
  reached = 0
  /** Three numbers for each open node that alone joins two parts: it, and the span of `walk` beyond it. */
  readonly cuts: number[] = []
  /** For each node, one more than its place in `walk`, or 0. */
  private readonly order: Int32Array
  private joined = 0

  constructor(readonly neighbours: readonly Cells[]) {
    this.states = new Uint8Array(neighbours.length)
    this.walk = new Int32Array(neighbours.length)
    this.order = new Int32Array(neighbours.length)
  }

  /** Walks from the first node that is in. False if there is none, so that nothing follows. */
  explore(): boolean {
    const root = this.states.indexOf(IN)
    if (root < 0) return false
    this.order.fill(0)
    this.cuts.length = this.reached = this.joined = 0
    this.visit(root)
    return true
  }

  isCutOff(node: number): boolean {
    return this.order[node] === 0 && this.states[node] !== OUT
  }

  /** Gives the earliest node that what lies beyond this one can get back to. */
  private visit(node: number): number {
    const { order, states } = this
    const around = this.neighbours[node]
    this.walk[this.reached] = node
    const own = (order[node] = ++this.reached)
    let earliest = own
    if (states[node] === IN) this.joined++
    for (let i = 0; i < around.length; i++) {
      const next = around[i]
      if (states[next] === OUT) continue
      let back = order[next]
      if (back === 0) {
        const joined = this.joined
        const from = this.reached
        back = this.visit(next)
        if (back >= own && this.joined > joined && states[node] === OPEN)
          this.cuts.push(node, from, this.reached)
      }
      if (back < earliest) earliest = back
    }
    return earliest
  }
}
