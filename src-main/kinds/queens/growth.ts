import { cellsOf } from '@shared/grid'
import type { Queens } from '@shared/kinds/queens/schema'
import { DIFFICULTIES, rankOf, type Difficulty } from '@shared/logic'
import type { Random } from '@shared/random'
import { unpaintedCells } from '@shared/regions'
import type { Budget } from '../../solving/budget'
import { settle } from './ladder'
import { Painting, type Stroke } from './painting'
import { Position } from './position'
import { schedule } from './schedule'
import { Spread } from './spread'

export interface GrowthPlan {
  /** The solution to keep. Every region must already hold its share of it. */
  answer: readonly number[]
  /** Cells whose region may not change. */
  locked?: readonly number[]
  /** No region is cut down below the first, or grown past the second. */
  leastArea: number
  mostArea: number
}

const LONGEST_CORRIDOR = 4

/**
 * Paints a board around a fixed answer, keeping it solvable by logic, and so unique, throughout.
 * Unpainted cells count as blocked. The steps are meant to be taken in the order given here.
 */
export class Growth {
  readonly painting: Painting
  private readonly fixed: Set<number>

  constructor(
    start: Queens,
    private readonly plan: GrowthPlan,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {
    this.painting = new Painting(start)
    this.fixed = new Set([...plan.answer, ...(plan.locked ?? [])])
  }

  isSolvable(ceiling: Difficulty): boolean {
    return settle(this.opening(), ceiling, this.budget)
  }

  /** Paints every cell that is safe to paint without solving again. False if logic cannot start. */
  spread(ceiling: Difficulty): boolean {
    const { painting, plan, random, budget } = this
    const turns = schedule(painting, plan.leastArea, ceiling, random, budget)
    if (!this.isSolvable(ceiling)) return false
    new Spread(painting, turns, plan.mostArea, random, budget).run()
    return true
  }

  /** Works the cells that no neighbour could take into the board. True if none is left. */
  mend(ceiling: Difficulty, tries: number): boolean {
    const { painting, random } = this
    for (; tries > 0 && painting.area(null) > 0; tries--) {
      const hole = random.pick(unpaintedCells(painting.regions))
      const takers = random.shuffled(this.takersOf(hole))
      if (takers.some((region) => this.tryStrokes([[hole, region]], ceiling))) continue
      if (takers.length > 0 && random.chance(0.5)) this.trade([hole, takers[0]], ceiling)
      else this.tunnel(hole, ceiling)
    }
    return painting.area(null) === 0
  }

  /** Lets the small regions take cells from larger neighbours, where logic still gets through. */
  balance(ceiling: Difficulty, tries: number): void {
    const { painting, random } = this
    const cells = cellsOf(painting.grid)
    const hopeful = new Set(painting.regions.flatMap((region) => region ?? []))
    const refused = new Set<string>()
    while (tries > 0 && hopeful.size > 0) {
      this.budget.spend(cells.length / 32)
      const region = random.weighted([...hopeful], (other) => painting.area(other) ** -2)
      const wanted = cells.filter(
        (cell) =>
          painting.contact(cell, region) > 0 &&
          painting.area(painting.regions[cell]) > 1.5 * painting.area(region) + 1 &&
          !this.fixed.has(cell) &&
          !refused.has(`${cell} ${region}`),
      )
      if (wanted.length === 0) {
        hopeful.delete(region)
        continue
      }
      const cell = random.weighted(wanted, (next) => 4 ** this.smoothing(next, region))
      refused.add(`${cell} ${region}`)
      if (!painting.canSpare(cell, this.plan.leastArea)) continue
      this.tryStrokes([[cell, region]], ceiling)
      tries--
    }
  }

  /** Moves border cells until the board needs `difficulty`. True if it does. */
  harden(difficulty: Difficulty, tries: number): boolean {
    if (difficulty === 'easy') return true
    const { painting, random, budget } = this
    const easier = DIFFICULTIES[rankOf(difficulty) - 1]
    if (!this.isSolvable(easier)) return true
    const movable = cellsOf(painting.grid).filter((cell) => !this.fixed.has(cell))
    for (; tries > 0; tries--) {
      const cell = random.pick(movable)
      const [from, to] = [painting.regions[cell], random.pick(this.takersOf(cell))]
      if (to === undefined || !painting.canSpare(cell, this.plan.leastArea)) continue
      // Moves that fray a border, or feed a large region from a small one, are mostly passed over.
      const smoothing = this.smoothing(cell, to)
      if (!random.chance(3 ** smoothing * (painting.area(from) / painting.area(to)))) continue
      const undo = painting.paint([[cell, to]])
      const position = this.opening()
      if (settle(position, easier, budget)) continue
      if (settle(position, difficulty, budget)) return true
      painting.paint(undo)
    }
    return false
  }

  private opening(): Position {
    const { puzzle, regions } = this.painting
    this.budget.spend(5 + regions.length / 8)
    const blocked = unpaintedCells(regions).concat(puzzle.blocked ?? [])
    return Position.of({ ...puzzle, blocked })
  }

  /** How much shorter the borders get if the cell joins the region. */
  private smoothing(cell: number, region: number): number {
    const { painting } = this
    return painting.contact(cell, region) - painting.contact(cell, painting.regions[cell])
  }

  private takersOf(cell: number): number[] {
    const { painting, plan } = this
    return painting.regionsBeside(cell).filter((region) => painting.area(region) < plan.mostArea)
  }

  private tryStrokes(strokes: Stroke[], ceiling: Difficulty): boolean {
    const undo = this.painting.paint(strokes)
    if (this.isSolvable(ceiling)) return true
    this.painting.paint(undo)
    return false
  }

  /** Paints a hole and unpaints a cell of the tangle that results, which may be easier to place. */
  private trade(stroke: Stroke, ceiling: Difficulty): void {
    const { painting, budget } = this
    const undo = painting.paint([stroke])
    const stalled = this.opening()
    settle(stalled, ceiling, budget)
    const tangle = stalled
      .allOpenCells()
      .filter((cell) => !this.fixed.has(cell) && this.takersOf(cell).length > 0)
    const freeing = this.random
      .shuffled(tangle)
      .slice(0, 16)
      .find((cell) => {
        if (cell === stroke[0]) return false
        const trial = stalled.copy()
        trial.remove(cell)
        return settle(trial, ceiling, budget) && painting.canSpare(cell, this.plan.leastArea)
      })
    painting.paint(freeing === undefined ? undo : [[freeing, null]])
  }

  /** Brings a region from further off to a hole, along a short random path. */
  private tunnel(hole: number, ceiling: Difficulty): void {
    const { painting, random } = this
    const path = [hole]
    for (let left = 1 + random.below(LONGEST_CORRIDOR); left > 0; left--) {
      const onward = painting.neighbours[path[0]].filter(
        (next) => !path.includes(next) && !this.fixed.has(next),
      )
      if (onward.length > 0) path.unshift(random.pick(onward))
    }
    const region = random.pick(this.takersOf(path[0]))
    if (region === undefined) return
    const undo: Stroke[] = []
    const isDug = path.every((cell) => {
      if (painting.regions[cell] === region) return true
      if (!painting.canSpare(cell, this.plan.leastArea)) return false
      return undo.unshift(...painting.paint([[cell, region]])) > 0
    })
    const isInBounds = painting.area(region) <= this.plan.mostArea
    if (!isDug || !isInBounds || !this.isSolvable(ceiling)) painting.paint(undo)
  }
}
