import { bitsOf, hasOneBit } from '@shared/base/bits'
import type { Cells } from '@shared/board/values'
import { perBoard, type RuledBoard } from '@shared/regions/ruled-board'
import { Budget } from '@main/solving/budget'
import { Fillings, type Onlooker } from '@main/solving/fillings'
import { Propagation } from '@main/solving/propagation'
import type { Removals } from '@main/solving/reasoning'
import { liveRulesOf, type LiveCondition } from '../search/live-rules'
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

const MOST_NAMED = 8
const LONGEST_LISTING = 220

const propagationFor = perBoard((board) => new Propagation(new Int32Array(0), liveRulesOf(board)))

interface Scope {
  fillings: Fillings
  /** The cells that it may settle, with the place's own first. */
  onlookers: Onlooker[]
  cells: Cells
}

/** Tries every way to fill a place, and settles what they all agree on. */
export class Ways implements StepRule {
  readonly focus: Cells
  private known?: Scope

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
    const { most } = this.listing
    const { fillings, onlookers } = this.scope
    const removed = fillings.losses(onlookers, candidates, budget)
    if (removed.length === 0 || fillings.isGivenUp) return NO_REMOVALS
    if (removed[0][1] === candidates[removed[0][0]]) return null
    return most === Infinity || fillings.listed(candidates, most, budget) ? removed : NO_REMOVALS
  }

  argument(candidates: Int32Array): string {
    const { board, focus, place, listing } = this
    const ways = this.scope.fillings.listed(candidates, MOST_NAMED, new Budget()) ?? []
    if (ways.length === 1) return `only one way to fill ${place.name()} can ${listing.test}`
    const open = focus.filter((cell) => !hasOneBit(candidates[cell]))
    const spots = (cells: Cells) => cells.map((cell) => board.spot(cell)).join(' ')
    const choices = ways.map((way) =>
      board.set.fill === 'numbers'
        ? `(${open.map((cell) => way[focus.indexOf(cell)]).join(', ')})`
        : spots(focus.filter((_, i) => way[i])) || 'none',
    )
    const isOne = choices.every((choice) => !choice.includes(' '))
    const subject =
      board.set.fill === 'numbers'
        ? `${board.spots(open)} in ${place.name()}`
        : `the ${board.words.shaded}${isOne ? '' : 's'} of ${place.name()}`
    const text = `to ${listing.test}, ${subject} can only be ${choices.sort().join(', or ')}`
    return ways.length > 0 && text.length <= LONGEST_LISTING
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
    const fillings = new Fillings(focus, propagationFor(board), [...conditions])
    const beside = listing.isOwn ? [] : [...near].slice(focus.length)
    return (this.known = {
      fillings,
      onlookers: [...fillings.own, ...beside.map((cell) => ({ cell, ties: [] }))],
      cells: isGlobal ? board.outline.cells : [...near],
    })
  }
}
