import type { Random } from '@shared/base/random'
import { unpaintedCells } from '@shared/board/regions'
import type { Queens } from '@shared/kinds/queens/schema'
import type { Difficulty } from '@shared/puzzles/logic'
import { Painting, type Stroke } from '@main/families/regions/painting'
import type { Budget } from '@main/solving/budget'
import { settle } from '../logic/ladder'
import { Position } from '../logic/position'

export interface GrowthPlan {
  /** Cells that stay as they are. They include the answer, of which each region has its share. */
  fixed: ReadonlySet<number>
  /** No region is cut down below the first, or grown past the second. */
  leastArea: number
  mostArea: number
  /** The hardest logic that solving may take. */
  ceiling: Difficulty
  /** Regions that take only the cells in `leftovers`. */
  frozen?: ReadonlySet<number>
  leftovers?: ReadonlySet<number>
  admits?(region: number, cell: number): boolean
}

/**
 * A board being painted around a fixed answer. Every stage keeps it solvable by logic, and so
 * unique, with its unpainted cells counted as blocked.
 */
export class Growth {
  readonly painting: Painting<Queens>

  constructor(
    start: Queens,
    readonly plan: GrowthPlan,
    readonly random: Random,
    readonly budget: Budget,
  ) {
    this.painting = new Painting(start)
  }

  /** The cells that are still to be painted. */
  holes(): number[] {
    return unpaintedCells(this.painting.regions).filter((cell) => !this.plan.fixed.has(cell))
  }

  mayTake(region: number, cell: number): boolean {
    const { fixed, mostArea, frozen, leftovers } = this.plan
    if (fixed.has(cell) || this.painting.isKept(region)) return false
    if (this.plan.admits?.(region, cell) === false) return false
    if (frozen?.has(region)) return leftovers?.has(cell) ?? false
    return this.painting.area(region) < mostArea
  }

  /** The cells that share a side with the region, in reading order. */
  cellsBeside(region: number): number[] {
    const { regions, neighbours } = this.painting
    const beside: number[] = []
    for (let own = regions.indexOf(region); own >= 0; own = regions.indexOf(region, own + 1)) {
      for (const next of neighbours[own])
        if (regions[next] !== region && !beside.includes(next)) beside.push(next)
    }
    return beside.sort((a, b) => a - b)
  }

  takersOf(cell: number): number[] {
    return this.painting.regionsBeside(cell).filter((region) => this.mayTake(region, cell))
  }

  canSpare(cell: number): boolean {
    return this.painting.canSpare(cell, this.plan.leastArea)
  }

  opening(): Position {
    const { painting } = this
    this.budget.spend(5 + painting.regions.length / 8)
    const position = Position.of(painting.puzzle)
    if (painting.area(null) > 0) position.apply({ empty: unpaintedCells(painting.regions) })
    return position
  }

  isSolvable(ceiling = this.plan.ceiling): boolean {
    return settle(this.opening(), ceiling, this.budget)
  }

  /** Keeps the stroke if logic still solves the board. */
  tryStroke(stroke: Stroke): boolean {
    const undo = this.painting.paint([stroke])
    if (this.isSolvable()) return true
    this.painting.paint(undo)
    return false
  }
}
