import { keptOf } from '@shared/board/design'
import type { Regions } from '@shared/board/regions'
import type { Cells } from '@shared/board/values'
import type { Customs } from '@shared/genres/genre'
import { valuesOf, type RegionPuzzle } from '@shared/regions/puzzle'
import { RuledBoard } from '@shared/regions/ruled-board'
import { largestRegionOf } from '@shared/regions/typed-rules'
import { outlineOf } from '@shared/rules/outline'
import type { RepairContext } from '@main/interfaces/repairer'
import { answerNear, randomAnswer, within, type Taste } from './answers'
import { needsSymmetricAnswer, wallImagesOf } from './customs'
import { TILING } from './limits'
import { Partitions, type Partition } from './partitions'

/** Regions, and an answer that they allow. */
export interface Plan {
  partition: Partition
  values: number[]
}

/** How far from a change the answer may change with it. Now and then all of it may. */
const REACH = 2
const FAR_ODDS = 0.08
const ODDS = { shift: 0.4, answer: 0.1, fresh: 0.3 }

/** Paints round a draft, and keeps an answer that all which is painted allows. */
export class Planner {
  readonly partitions: Partitions
  private readonly taste: Taste
  private readonly pinned?: number[]

  /** All that `draft` has stays. `before` is the board as the setter had it. */
  constructor(
    private readonly draft: RegionPuzzle,
    before: Regions,
    private readonly customs: Customs,
    private readonly context: RepairContext,
  ) {
    const { random, pinned, zones } = context
    const images = wallImagesOf(draft)
    const brief = { outline: outlineOf(draft), sketch: draft.regions, kept: keptOf(draft), before }
    this.partitions = new Partitions(
      { ...brief, largest: largestRegionOf(draft), customs, images, zones },
      random,
    )
    this.pinned = pinned && valuesOf(draft, pinned)
    this.taste = {
      random,
      shading: customs.shading,
      images: needsSymmetricAnswer(draft) ? images : undefined,
    }
  }

  boardFor(partition: Partition): RuledBoard {
    return new RuledBoard({ ...this.draft, regions: partition })
  }

  /** Paints the rest, a region at a time. Where none fits, one beside it is taken up again. */
  tiled(start: Partition, answer?: number[]): Plan | null {
    const { partitions, pinned, taste } = this
    const { random, budget } = this.context
    const { outline, puzzle } = this.boardFor(start)
    const values = pinned ?? answer ?? randomAnswer(puzzle, taste, budget)
    let plan = values && this.refitted({ partition: start, values }, start)
    const misses = new Uint16Array(start.length)
    for (let left = TILING.regions * start.length; plan && left > 0; left--) {
      const { partition }: Plan = plan
      const nook = partitions.nookOf(partition)
      if (nook === undefined) return plan
      budget.spend(partition.length / 2)
      const strain = Math.min(misses[nook] / TILING.straining, 1)
      const painted = partitions.painted(partition, nook, strain)
      const next: Plan | null = painted && this.refitted(plan, painted)
      if (next) plan = next
      else if (++misses[nook] % TILING.takingUp === 0) {
        const beside = random.shuffled(
          outline.beside[nook].filter((cell) => partition[cell] !== null),
        )
        plan = { ...plan, partition: partitions.cleared(partition, beside.slice(0, 1)) }
      }
    }
    return null
  }

  /** A random change at a cell: to its region, to a few round it, or only to the answer. */
  moved(plan: Plan, cell: number): Plan | null {
    const { partitions } = this
    const { random, budget } = this.context
    budget.spend(plan.partition.length)
    const near = [cell, ...outlineOf(this.draft).beside[cell]]
    if (!near.some((each) => partitions.isFree(each)) || random.chance(ODDS.answer))
      return this.refitted(plan, plan.partition, near)
    const partition =
      !this.customs.shape && random.chance(ODDS.shift)
        ? partitions.shifted(plan.partition, cell)
        : partitions.repainted(plan.partition, cell, 1 + random.below(2))
    return partition && this.refitted(plan, partition, random.chance(ODDS.fresh) ? near : [])
  }

  /** The new partition with an answer near the old one, and chosen anew in the `fresh` cells. */
  private refitted(old: Plan, partition: Partition, fresh: Cells = []): Plan | null {
    const { pinned, taste } = this
    const { random, budget } = this.context
    const board = this.boardFor(partition)
    const changed = board.outline.cells.filter((cell) => partition[cell] !== old.partition[cell])
    const reach = random.chance(FAR_ODDS) ? Infinity : REACH
    const isLoose = within(board, pinned ? [] : [...changed, ...fresh], reach)
    const values = answerNear(board, pinned ?? old.values, { isLoose, fresh }, taste, budget)
    const isAstray = pinned && values?.some((value, cell) => value && value !== pinned[cell])
    return values && !isAstray ? { partition, values } : null
  }
}
