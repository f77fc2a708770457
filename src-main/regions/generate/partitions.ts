import { piecesOf } from '@shared/base/grid'
import { cheapest, memoize, range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { regionCells, type Regions } from '@shared/board/regions'
import { isPartitionSymmetric, type Image } from '@shared/board/symmetry'
import type { Cells } from '@shared/board/values'
import type { Customs } from '@shared/genres/genre'
import type { Outline } from '@shared/rules/outline'
import type { Zones } from '@main/interfaces/repairer'
import { blobAt, hasShape, rectangleAt, roomAt, type Ways } from './shapes'

/** A region's number for each cell, or null. */
export type Partition = (number | null)[]

/** What a change to the regions must heed. */
export interface Brief {
  outline: Outline
  /** What is painted here stays, though a region that is not `kept` may grow. */
  sketch: Regions
  kept: readonly number[]
  /** The board as the setter had it. Its regions may grow to `largest`, whatever the customs. */
  before: Regions
  largest: number
  customs: Customs
  /** The moves that must leave the walls as they are. */
  images: Image[]
  zones?: Zones
}

/** What a side costs that a more compact region would not have. */
const RAGGED = 0.2
const UNDERSIZE = 4
const UNDERSIZE_ODDS = 0.2
/** Of taking a region that came out far smaller than was wanted. */
const LEAST_ODDS = 0.1
/** The least spread of sizes, as a logarithm. */
const NARROWEST = 0.22
/** That a change may cross the edge of a zone. */
const CROSSING_ODDS = 0.15

const freeLabel = (regions: Regions) =>
  regions.reduce<number>((free, label) => Math.max(free, (label ?? 0) + 1), 0)

/** Changes to the regions that keep the sketch, the genre's customs and the symmetry. */
export class Partitions {
  private readonly outline: Outline
  /** The same, with no way from one zone into another. */
  private readonly zoned: Ways
  private readonly drawn: Set<number | null>
  private readonly sizes: number[]
  private nextLabel: number

  constructor(
    private readonly brief: Brief,
    private readonly random: Random,
  ) {
    const { least, most } = brief.customs.sizes
    const { outline, zones } = brief
    const beside =
      zones &&
      outline.beside.map((cells, cell) => cells.filter((next) => zones.of[next] === zones.of[cell]))
    this.outline = outline
    this.zoned = beside ? { width: outline.width, height: outline.height, beside } : outline
    this.drawn = new Set(regionCells([...brief.before, ...brief.sketch]).keys())
    this.sizes = range(most - least + 1, least)
    this.nextLabel = freeLabel([...brief.before, ...brief.sketch])
  }

  isFree(cell: number): boolean {
    return this.brief.sketch[cell] === null
  }

  /** The unpainted cell with least room, so that no nook is left for last. */
  nookOf(partition: Partition, among = this.outline.cells): number | undefined {
    const blanks = among.filter((cell) => partition[cell] === null)
    return cheapest(blanks, (cell) => roomAt(this.zoned, partition, cell) + this.random.next())
  }

  /** Paints an unpainted cell, as part of a new region or an old. `strain` makes it a smaller one. */
  painted(
    partition: Partition,
    cell: number,
    strain = 0,
    outline = this.waysAt(strain ** 3 / 2),
  ): Partition | null {
    const { random } = this
    const { shape, sizes } = this.brief.customs
    const drawn = random.weighted(this.sizes, (size) => Math.exp(-this.oddness(size)))
    const wanted = Math.max(Math.round(drawn * (1 - strain * random.next())), sizes.least)
    const cells = shape
      ? rectangleAt(outline, partition, cell, shape, sizes.most, random, (size) =>
          Math.exp(-this.oddness(size) - strain * size),
        )
      : blobAt(outline, partition, cell, wanted, random)
    const odds = Math.exp((this.oddness(wanted) - this.oddness(cells.length)) / 2)
    const isWholeZone =
      outline !== this.outline &&
      cells.every((own) => outline.beside[own].every((next) => cells.includes(next)))
    const isWelcome =
      cells.length >= sizes.least
        ? random.chance(Math.max(odds, LEAST_ODDS))
        : random.chance(strain * UNDERSIZE_ODDS)
    return isWholeZone || isWelcome
      ? this.given(partition, cells)
      : this.shifted(partition, cell, outline)
  }

  /** Gives a cell to any region beside it. */
  shifted(
    partition: Partition,
    cell: number,
    outline = this.waysAt(CROSSING_ODDS),
  ): Partition | null {
    const takers = this.takersOf(partition, [cell], outline)
    return takers.length > 0 ? this.given(partition, [cell], this.random.pick(takers)) : null
  }

  /** A cell of each other region that touches these cells, and may grow. */
  takersOf(partition: Regions, cells: Cells, { beside }: Ways = this.outline): number[] {
    const takers: number[] = []
    for (const cell of cells)
      for (const next of beside[cell]) {
        const label = partition[next]
        if (label === null || label === partition[cell] || this.brief.kept.includes(label)) continue
        if (!takers.some((other) => partition[other] === label)) takers.push(next)
      }
    return takers
  }

  /** Gives some cells to the region of another, or with none to a new region. */
  given(partition: Regions, cells: Cells, taker?: number): Partition | null {
    if (taker === undefined)
      return this.sound(partition, this.withRegion(this.without(partition, cells), cells))
    const next = [...partition]
    for (const image of this.brief.images)
      for (const cell of cells) next[image[cell]] = partition[image[taker]]
    return this.sound(partition, next)
  }

  /** Unpaints whatever was added to the regions of some cells. */
  cleared(partition: Regions, cells: Cells): Partition {
    const labels = cells.map((cell) => partition[cell])
    const added = this.outline.cells.filter(
      (cell) => labels.includes(partition[cell]) && this.isFree(cell),
    )
    return this.without(partition, added)
  }

  /** Paints a cell's region again, with so many more that lie beside it. */
  repainted(partition: Partition, start: number, more: number): Partition | null {
    let next = this.cleared(partition, [start])
    for (; more > 0; more--) {
      const blanks = this.outline.cells.filter((cell) => next[cell] === null)
      const beside = this.takersOf(next, blanks.length > 0 ? blanks : [start])
      next = this.cleared(next, this.random.shuffled(beside).slice(0, 1))
    }
    const blanks = this.outline.cells.filter((cell) => next[cell] !== partition[cell])
    const ways = this.waysAt(CROSSING_ODDS)
    for (let misses = 0, nook; (nook = this.nookOf(next, blanks)) !== undefined;) {
      const painted = this.painted(next, nook, 0, ways)
      if (painted) next = painted
      else if (++misses > 2) return null
    }
    return next
  }

  /** As many of the regions as can stay, in this order, with their images. */
  symmetrized(regions: Regions, order: Cells[]): Partition {
    let partition: Partition = regions.map(() => null)
    for (const cells of order) {
      const all = this.brief.images.flatMap((image) => cells.map((cell) => image[cell]))
      if (all.every((cell) => partition[cell] === null && this.outline.has(cell)))
        partition = this.withRegion(partition, cells)
    }
    for (const cells of regionCells(partition).values()) {
      const labels = cells.map((cell) => regions[cell])
      const label = labels.find((each) => each !== null && !partition.includes(each))
      if (label !== undefined) for (const cell of cells) partition[cell] = label
    }
    return partition
  }

  /** How far the regions are from looking set by a person. */
  untidiness(partition: Partition): number {
    const { beside } = this.outline
    let cost = 0
    for (const [label, cells] of regionCells(partition)) {
      let sides = 4 * cells.length
      for (const cell of cells)
        for (const next of beside[cell]) if (partition[next] === label) sides--
      const fewest = 2 * Math.ceil(2 * Math.sqrt(cells.length))
      cost += Math.min(this.oddness(cells.length), UNDERSIZE) / 2 + RAGGED * (sides - fewest)
      if (cells.length < this.brief.customs.sizes.least) cost += UNDERSIZE
    }
    return cost
  }

  /** 0 for the usual size, and more for a rarer one. Where that is the most, few are smaller. */
  private readonly oddness = memoize((size: number): number => {
    const { least, usual, most } = this.brief.customs.sizes
    const reach = usual === most ? 0 : Math.abs(Math.log((size < usual ? least : most) / usual))
    return (Math.log(size / usual) / Math.max(0.75 * reach, NARROWEST)) ** 2
  })

  /** The ways within the zones or, at these odds, across them too. */
  private waysAt(odds: number): Ways {
    return this.brief.zones && this.random.chance(odds) ? this.outline : this.zoned
  }

  private without(partition: Regions, cells: Cells): Partition {
    const next = [...partition]
    for (const image of this.brief.images) for (const cell of cells) next[image[cell]] = null
    return next
  }

  /** With its images. One that overlaps an image of itself becomes one region with that. */
  private withRegion(partition: Regions, cells: Cells): Partition {
    let next = [...partition]
    for (const image of this.brief.images) {
      const label = this.nextLabel++
      const met = cells.flatMap((cell) => next[image[cell]] ?? [])
      if (met.length > 0)
        next = next.map((each) => (each !== null && met.includes(each) ? label : each))
      for (const cell of cells) next[image[cell]] = label
    }
    return next
  }

  /** The new partition, unless a region that has changed is split or misshapen, or the sketch is spoilt. */
  private sound(before: Regions, after: Partition): Partition | null {
    const { outline, kept, largest, customs, images } = this.brief
    const fits = (cells: Cells) => hasShape(outline, cells, customs.shape)
    const changed = new Set<number | null>()
    for (let cell = 0; cell < after.length; cell++) {
      if (after[cell] === before[cell]) continue
      if (!this.isFree(cell) || !outline.has(cell)) return null
      changed.add(before[cell]).add(after[cell])
    }
    for (const label of changed) {
      if (label === null) continue
      const [old, cells] = [before, after].map((partition) =>
        outline.cells.filter((cell) => partition[cell] === label),
      )
      if (cells.length === 0) continue
      const most = this.drawn.has(label) ? largest : Math.max(customs.sizes.most, old.length)
      if (cells.length > most || kept.includes(label)) return null
      if (!fits(cells) && (old.length === 0 || fits(old))) return null
      const pieces = piecesOf(outline, cells).length
      if (pieces > 1 && pieces > piecesOf(outline, old).length) return null
    }
    return isPartitionSymmetric(images, after) ? after : null
  }
}
