import type { Random } from '@shared/base/random'
import { unpaintedCells, type Regions } from '@shared/board/regions'
import { orbitOf } from '@shared/board/symmetry'
import type { Queens } from '@shared/kinds/queens/schema'
import type { Difficulty } from '@shared/puzzles/logic'
import { Painting, keptCells, type Stroke } from '@main/families/regions/painting'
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

/** For a repair, in which a region may come to any size. */
export const loosePlan = (fixed: Iterable<number>, ceiling: Difficulty = 'hard'): GrowthPlan => ({
  fixed: new Set(fixed),
  leastArea: 1,
  mostArea: Infinity,
  ceiling,
})

/**
 * A board being painted around a fixed answer. Every stage keeps it solvable by logic, and so
 * unique, with its unpainted cells counted as blocked. Each stroke is made with its images.
 */
export class Growth {
  readonly painting: Painting<Queens>
  /** The plan's fixed cells and those of the kept regions, with their images. */
  readonly fixed: Set<number>
  private readonly kept: ReadonlySet<number | null>

  constructor(
    start: Queens,
    readonly plan: GrowthPlan,
    readonly random: Random,
    readonly budget: Budget,
  ) {
    const painting = (this.painting = new Painting(start))
    const { regions, images } = painting
    this.fixed = new Set(images.flatMap((image) => [...plan.fixed].map((cell) => image[cell])))
    const kept = keptCells(start).flatMap((cell) => orbitOf(images, cell))
    this.kept = new Set(kept.map((cell) => regions[cell]))
    for (const cell of kept) this.fixed.add(cell)
  }

  /** The cells that are still to be painted. */
  holes(): number[] {
    return unpaintedCells(this.painting.regions).filter((cell) => !this.fixed.has(cell))
  }

  mayTake(region: number, cell: number): boolean {
    const { mostArea, frozen, leftovers } = this.plan
    if (this.fixed.has(cell) || this.kept.has(region)) return false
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

  /** Gives the strokes that undo this one, or null if it would break a region up or leave it too small. */
  paint(stroke: Stroke): Stroke[] | null {
    const { painting, plan } = this
    const strokes = painting.images.length > 1 ? painting.mirrored([stroke]) : [stroke]
    const undo: Stroke[] = []
    for (const [cell, region] of strokes ?? []) {
      const isJoined = region === null || painting.contact(cell, region) > 0
      if (!isJoined || !painting.canSpare(cell, plan.leastArea)) break
      undo.unshift(...painting.paint([[cell, region]]))
    }
    if (undo.length === strokes?.length) return undo
    painting.paint(undo)
    return null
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
    const undo = this.paint(stroke)
    if (undo && this.isSolvable()) return true
    this.painting.paint(undo ?? [])
    return false
  }

  /** Gives each hole back to the region that had it, wherever that can reach it and `takes` it. */
  restore(before: Regions, takes: (stroke: Stroke) => unknown): void {
    const { painting } = this
    const tried = new Set<number>()
    const isReady = (hole: number) =>
      !tried.has(hole) && before[hole] !== null && painting.contact(hole, before[hole]) > 0
    for (let ready; (ready = this.holes().filter(isReady)).length > 0;)
      for (const hole of this.random.shuffled(ready)) {
        tried.add(hole)
        if (painting.regions[hole] === null) takes([hole, before[hole]])
      }
  }

  /** Gives each hole to the smallest region that can take it, whatever logic makes of that. */
  flood(): boolean {
    const { painting } = this
    for (let left = Infinity; painting.area(null) < left;) {
      left = painting.area(null)
      this.budget.spend(painting.regions.length / 8)
      for (const hole of this.random.shuffled(this.holes())) {
        if (painting.regions[hole] !== null) continue
        this.takersOf(hole)
          .sort((a, b) => painting.area(a) - painting.area(b))
          .some((region) => this.paint([hole, region]))
      }
    }
    return painting.area(null) === 0
  }
}
