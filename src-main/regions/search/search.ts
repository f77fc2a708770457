import { countBits, hasBit, highestBit } from '@shared/base/bits'
import type { Image } from '@shared/board/symmetry'
import { solutionOf } from '@shared/regions/puzzle'
import type { RuledBoard } from '@shared/regions/ruled-board'
import type { Encoding } from '@main/engines/encoding'
import type { Budget } from '@main/solving/budget'
import { GuessingSearch } from '@main/solving/guessing'
import type { Visit } from '@main/solving/model'
import { Propagation } from '@main/solving/propagation'
import { liveRulesOf } from './live-rules'

/** The dead ends allowed before the first restart. */
const FIRST_RUN = 30
/** Work for each cell, after which clause learning takes over. */
const PATIENCE = 3

export interface Start {
  masks?: Int32Array
  /** The moves that must leave a solution as it is. */
  images?: Image[]
  /** Added to 1, how much sooner a cell is guessed at. */
  urgency?(cell: number): number
  /** The value to try first in a cell, given those that it has left. */
  prefer?(cell: number, mask: number): number
}

/** Searches any board by propagation. Its solutions are a value for each cell. */
export class RegionSearch extends GuessingSearch {
  private readonly propagation: Propagation
  private readonly prefer: Start['prefer']
  private readonly image?: Image
  private readonly isEmpty: boolean

  constructor(board: RuledBoard, budget: Budget, visit: Visit, start: Start = {}) {
    const { masks = board.candidates(), images = [], urgency } = start
    super(masks, masks.length, budget, visit)
    this.propagation = new Propagation(masks, liveRulesOf(board)).wakeAll()
    this.prefer = start.prefer
    this.image = images[1]
    if (urgency)
      masks.forEach((mask, cell) => mask & (mask - 1) && (this.blame[cell] += urgency(cell)))
    this.isEmpty = masks.includes(0)
  }

  protected settle(): boolean {
    const { propagation, image } = this
    const { masks, trail } = propagation
    while (!this.isEmpty && propagation.settle(this.budget)) {
      trail.length = 0
      if (image?.some((to, cell) => !propagation.keep(to, masks[cell]))) break
      if (trail.length === 0) return true
    }
    trail.length = 0
    propagation.undo(0)
    return false
  }

  protected blameCulprits(weight: number): void {
    const cells = this.propagation.culprit?.propagator.cells ?? []
    for (let i = 0; i < cells.length; i++) this.blame[cells[i]] += (4 * weight) / cells.length
  }

  protected nextGuess(): number {
    const { blame } = this
    const { masks } = this.propagation
    let best = -1
    let least = Infinity
    for (let cell = 0; cell < masks.length; cell++) {
      const mask = masks[cell]
      if ((mask & (mask - 1)) === 0) continue
      const cost = countBits(mask) / blame[cell]
      if (cost >= least) continue
      best = cell
      least = cost
    }
    this.budget.spend(masks.length / 200)
    if (best < 0) return -1
    const wish = this.prefer?.(best, masks[best]) ?? 31
    return (best << 5) | (hasBit(masks[best], wish) ? wish : highestBit(masks[best]))
  }

  protected take(guess: number): void {
    this.propagation.keep(guess >> 5, 1 << (guess & 31))
  }

  protected refuse(guess: number): void {
    this.propagation.keep(guess >> 5, ~(1 << (guess & 31)))
  }

  protected solution(): number[] {
    const values: number[] = []
    for (const mask of this.propagation.masks) values.push(highestBit(mask))
    return values
  }
}

export const regionFastPath = (board: RuledBoard): Encoding['fastPath'] => ({
  search(budget, visit) {
    const found = (values: number[]) => visit(solutionOf(board.puzzle, values))
    new RegionSearch(board, budget, found).runToEnd(FIRST_RUN)
  },
  patience: PATIENCE * board.regionAt.length,
})
