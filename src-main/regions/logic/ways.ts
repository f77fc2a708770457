import { bitsOf, hasOneBit, highestBit } from '@shared/base/bits'
import { listed } from '@shared/base/words'
import type { Cells } from '@shared/board/values'
import { perBoard, type RuledBoard } from '@shared/regions/ruled-board'
import { Budget } from '@main/solving/budget'
import type { Removals } from '@main/solving/reasoning'
import { liveRulesOf, Propagation, type LiveCondition } from '../search/propagation'
import { NO_REMOVALS, type StepRule } from './step-rule'

/** Some cells to fill in every way. */
export interface Place {
  cells: Cells
  name(): string
  /** Whether there is anything to list yet. */
  isReady?(candidates: Int32Array): boolean
}

/** How the ways are listed. */
export interface Listing {
  /** Whether a type of rule counts wherever it touches the place. What lies wholly inside always does. */
  heeds(type: string): boolean
  /** What a way must do, after "ways that". */
  test: string
  /** More ways than this are too many to hold in mind. */
  most: number
  /** Whether only the place's own cells are settled. */
  isOwn?: boolean
}

/** A listing that meets more dead ends than this is given up. */
const MOST_DEAD_ENDS = 400
const MOST_NAMED = 8
const LONGEST_LISTING = 220

const propagationFor = perBoard((board) => new Propagation(new Int32Array(0), liveRulesOf(board)))

interface Scope {
  conditions: LiveCondition[]
  /** The cells that it may settle, with the place's own first. */
  near: number[]
  cells: Cells
}

/** Tries every way to fill a place, and settles what they all agree on. */
export class Ways implements StepRule {
  readonly focus: Cells
  private known?: Scope
  private deadEnds = 0

  constructor(
    private readonly board: RuledBoard,
    private readonly place: Place,
    private readonly listing: Listing,
  ) {
    this.focus = place.cells
  }

  get cells(): Cells {
    return this.scope.cells
  }

  get reason(): string {
    return `${this.place.name()} needs a filling that can ${this.listing.test}`
  }

  subject(): string {
    return this.place.name()
  }

  removals(candidates: Int32Array, budget: Budget): Removals | null {
    if (this.place.isReady?.(candidates) === false) return NO_REMOVALS
    if (this.focus.every((cell) => hasOneBit(candidates[cell]))) return NO_REMOVALS
    const { most, isOwn } = this.listing
    const cells = isOwn ? this.focus : this.scope.near
    const kept = this.trying(candidates, (state) => this.supported(state, cells, budget))
    if (this.deadEnds > MOST_DEAD_ENDS) return NO_REMOVALS
    if (kept[0] === 0) return null
    const removed: Removals = []
    cells.forEach((cell, i) => {
      if (candidates[cell] & ~kept[i]) removed.push([cell, candidates[cell] & ~kept[i]])
    })
    const isListable = () =>
      most === Infinity || this.listed(candidates, most + 1, budget).length <= most
    return removed.length > 0 && isListable() && this.deadEnds <= MOST_DEAD_ENDS
      ? removed
      : NO_REMOVALS
  }

  argument(candidates: Int32Array): string {
    const { board, focus, place, listing } = this
    const ways = this.listed(candidates, MOST_NAMED + 1, new Budget())
    if (ways.length === 1) return `only one way to fill ${place.name()} can ${listing.test}`
    const open = focus.filter((cell) => !hasOneBit(candidates[cell]))
    const spots = (cells: Cells) => cells.map((cell) => board.spot(cell)).join(' ')
    const choices = ways.map((way) =>
      board.set.fill === 'numbers'
        ? `(${open.map((cell) => way[focus.indexOf(cell)]).join(', ')})`
        : spots(focus.filter((_, i) => way[i])) || 'none',
    )
    const subject =
      board.set.fill === 'numbers'
        ? `${listed(open.map((cell) => board.spot(cell)))} in ${place.name()}`
        : `the ${board.words.shaded}s of ${place.name()}`
    const text = `to ${listing.test}, ${subject} can only be ${choices.join(', or ')}`
    return ways.length <= MOST_NAMED && text.length <= LONGEST_LISTING
      ? text
      : `all the ways to fill ${place.name()} that ${listing.test} agree here`
  }

  private get scope(): Scope {
    if (this.known) return this.known
    const { board, focus, listing } = this
    const near = new Set(focus)
    const conditions = new Set<LiveCondition>()
    const isInside = ({ propagator }: LiveCondition) =>
      propagator.cells.every((cell) => focus.includes(cell))
    for (const { applied, at } of liveRulesOf(board)) {
      const isHeeded = listing.heeds(applied.rule.type)
      for (const cell of focus)
        for (const live of at[cell] ?? []) if (isHeeded || isInside(live)) conditions.add(live)
    }
    let isGlobal = false
    for (const { condition, propagator } of conditions) {
      const { primitive } = condition
      if (propagator.cells.length === board.outline.cells.length) isGlobal = true
      else if (primitive.type !== 'bars') for (const cell of propagator.cells) near.add(cell)
      else
        for (const value of bitsOf(board.ranges()[primitive.cells[0]]))
          for (const cell of primitive.barred(value)) near.add(cell)
    }
    const cells = [...near]
    return (this.known = {
      conditions: [...conditions],
      near: cells,
      cells: isGlobal ? board.outline.cells : cells,
    })
  }

  /** Works on the candidates themselves, and leaves them as they were. */
  private trying<T>(candidates: Int32Array, task: (state: Propagation) => T): T {
    const state = propagationFor(this.board)
    state.masks = candidates
    state.heedOnly(this.scope.conditions)
    for (const live of this.scope.conditions) state.wake(live)
    this.deadEnds = 0
    try {
      return task(state)
    } finally {
      state.undo(0)
    }
  }

  /** For each of the cells, the values that some way leaves it. One way is sought for each in doubt. */
  private supported(state: Propagation, cells: Cells, budget: Budget): number[] {
    const { masks, trail } = state
    const kept = cells.map(() => 0)
    if (!state.settle(budget)) return kept
    const note = () => {
      for (let i = 0; i < cells.length; i++) kept[i] |= masks[cells[i]]
      return true
    }
    if (!this.fill(state, cells[0], ~0, budget, note)) return kept
    const start = trail.length
    for (let i = 0; i < cells.length; i++) {
      for (let left = masks[cells[i]] & ~kept[i]; left !== 0; left &= ~kept[i]) {
        const bit = left & -left
        left ^= bit
        if (i < this.focus.length) state.keep(cells[i], bit)
        this.fill(state, cells[i], bit, budget, note)
        state.undo(start)
      }
    }
    return kept
  }

  private listed(candidates: Int32Array, limit: number, budget: Budget): number[][] {
    const ways: number[][] = []
    const note = () => ways.push(this.focus.map((cell) => highestBit(candidates[cell]))) === limit
    this.trying(candidates, (state) => this.fill(state, this.focus[0], ~0, budget, note))
    return ways
  }

  /** Visits each way that leaves a cell one of some values, until `isEnough`. Says whether it was. */
  private fill(
    state: Propagation,
    cell: number,
    values: number,
    budget: Budget,
    isEnough: () => boolean,
  ): boolean {
    const { masks, trail } = state
    if (this.deadEnds > MOST_DEAD_ENDS) return true
    if (!state.settle(budget) || !(masks[cell] & values)) return ++this.deadEnds < 0
    const open = this.focus.find((each) => !hasOneBit(masks[each]))
    if (open === undefined) return isEnough()
    const start = trail.length
    for (let left = masks[open]; left !== 0;) {
      const bit = 1 << highestBit(left)
      left ^= bit
      state.keep(open, bit)
      const isOver = this.fill(state, cell, values, budget, isEnough)
      state.undo(start)
      if (isOver) return true
    }
    return false
  }
}
