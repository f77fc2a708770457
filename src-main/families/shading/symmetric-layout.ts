import { ascending, distinct, filled, range } from '@shared/base/lists'
import { regionCells, unpaintedCells } from '@shared/board/regions'
import type { Image } from '@shared/board/symmetry'
import type { Cells, Solution } from '@shared/board/values'
import type { RepairContext } from '@main/interfaces/repairer'
import { Painting, type Painted, type Stroke } from '../regions/painting'
import { corridor } from './region-edits'

/** The stroke and its images, each for the region that mirrors this one. Null if they disagree. */
export function mirroredStrokes(
  regions: readonly (number | null)[],
  images: Image[],
  strokes: Stroke[],
): Stroke[] | null {
  const all = new Map<number, number | null>()
  for (const [cell, region] of strokes) {
    const member = regions.indexOf(region)
    for (const image of images) {
      const partner = regions[image[member]]
      if (member < 0 || (all.get(image[cell]) ?? partner) !== partner) return null
      all.set(image[cell], partner)
    }
  }
  return [...all]
}

/** Paints symmetric regions round a symmetric answer, as like the drawn ones as it can. */
export class SymmetricLayout<P extends Painted> {
  readonly painting: Painting<P>
  private readonly shaded: ReadonlySet<number>
  private readonly frozen = new Set<number | null>()

  constructor(
    private readonly drawn: Painting<P>,
    answer: Solution,
    private readonly share: number,
    private readonly images: Image[],
    private readonly context: RepairContext,
  ) {
    this.painting = new Painting({ ...drawn.puzzle, regions: filled(drawn.regions.length, null) })
    this.shaded = new Set(answer)
  }

  /** Starts every region with its share of the answer. Those for which `isWhole` holds start whole. */
  seed(isWhole: (cells: Cells) => boolean): boolean {
    const { drawn, context } = this
    const shapes = context.random.shuffled(regionCells(drawn.regions))
    shapes.sort(([a], [b]) => +drawn.isKept(b) - +drawn.isKept(a))
    for (const [region, cells] of shapes) {
      if ((drawn.isKept(region) || isWhole(cells)) && this.claim(cells) && drawn.isKept(region))
        for (const image of this.images) this.frozen.add(this.painting.regions[image[cells[0]]])
    }
    const onAxes = this.images[0].filter((cell) => this.movesFixing(cell).length > 1)
    return (
      context.random.shuffled(onAxes).every((cell) => this.joinAxis(cell)) &&
      context.random.shuffled(this.shaded).every((cell) => this.startAt(cell))
    )
  }

  /** Gives cells back to the regions that had them, wherever `accepts` agrees. */
  restore(accepts: () => boolean): void {
    const { drawn, painting } = this
    this.grow(
      (cell) => painting.regionsBeside(cell).filter((region) => region === drawn.regions[cell]),
      accepts,
    )
  }

  /** Paints what is left, the small and the snug first, wherever `accepts` agrees. */
  fill(accepts: () => boolean): void {
    const { painting, context } = this
    const rank = (cell: number, region: number) =>
      (painting.area(region) * (1 + context.random.next())) / painting.contact(cell, region) ** 2
    const takers = (cell: number) =>
      painting
        .regionsBeside(cell)
        .map((region) => [region, rank(cell, region)])
        .sort((a, b) => a[1] - b[1])
        .map(([region]) => region)
    this.grow(takers, accepts)
  }

  private grow(takersOf: (cell: number) => number[], accepts: () => boolean): void {
    const { painting, images, context } = this
    const refused = new Set<string>()
    const joins = (cell: number, region: number) => {
      if (this.frozen.has(region) || refused.has(`${cell} ${region}`)) return false
      const strokes = mirroredStrokes(painting.regions, images, [[cell, region]])
      const undo = strokes && painting.paint(strokes)
      if (undo && accepts()) return true
      for (const [each, taker] of strokes ?? []) refused.add(`${each} ${taker}`)
      painting.paint(undo ?? [])
      return false
    }
    for (let left = Infinity; painting.area(null) < left;) {
      left = painting.area(null)
      context.budget.spend(painting.regions.length / 4)
      // Only cells that are in reach already, so that no region runs ahead of the others.
      const fringe = unpaintedCells(painting.regions).filter((cell) => takersOf(cell).length > 0)
      for (const cell of context.random.shuffled(fringe))
        if (this.isFree(cell)) takersOf(cell).some((region) => joins(cell, region))
    }
  }

  private readonly isFree = (cell: number) => this.painting.regions[cell] === null
  private readonly isOpen = (cell: number) => this.isFree(cell) && !this.shaded.has(cell)
  private readonly isLoose = (cell: number) => this.isFree(cell) && this.shaded.has(cell)

  private movesFixing(cell: number): Image[] {
    return this.images.filter((image) => image[cell] === cell)
  }

  /** Makes regions of the cells and their images, joined where those overlap. */
  private claim(start: Cells): boolean {
    const { painting, drawn, images } = this
    const overlapping = images.filter((image) => start.some((cell) => start.includes(image[cell])))
    const cells = distinct(overlapping.flatMap((image) => start.map((cell) => image[cell])))
    const shapes = new Map(
      images
        .map((image) => ascending(cells.map((cell) => image[cell])))
        .map((each) => [`${each}`, each]),
    )
    const all = [...shapes.values()].flat()
    const held = cells.filter((cell) => this.shaded.has(cell)).length
    if (held !== this.share || distinct(all).length < all.length || !all.every(this.isFree))
      return false
    for (const shape of shapes.values()) {
      const own = shape.filter((cell) => this.shaded.has(cell)).concat(shape)
      const unused = range(drawn.regions.length).filter((region) => drawn.area(region) === 0)
      const labels = [...own.map((cell) => drawn.regions[cell]), ...unused]
      const label = labels.find((each) => each !== null && painting.area(each) === 0) ?? null
      painting.paint(shape.map((cell) => [cell, label]))
    }
    return true
  }

  /** A cell on an axis, or at the centre, needs a region that is its own image. */
  private joinAxis(cell: number): boolean {
    if (!this.isFree(cell)) return true
    const { painting, images } = this
    const { regions } = painting
    const moves = this.movesFixing(cell)
    const isOwnImage = (other: number) =>
      this.isFree(other)
        ? this.shaded.has(other) &&
          distinct(moves.map((image) => image[other])).length === this.share
        : !this.frozen.has(regions[other]) &&
          moves.every((image) => regions[image[other]] === regions[other])
    if (this.shaded.has(cell)) return this.startAt(cell)
    const path = corridor(painting, [cell], isOwnImage, this.isOpen)
    const goal = path?.pop()
    if (!path || goal === undefined) return false
    if (this.isFree(goal)) return this.claim([cell, ...path, goal])
    const strokes = [cell, ...path].map((each): Stroke => [each, regions[goal]])
    const mirrored = mirroredStrokes(regions, images, strokes)
    painting.paint(mirrored ?? [])
    return mirrored !== null
  }

  private startAt(first: number): boolean {
    if (!this.isFree(first)) return true
    const cells = [first]
    for (let held = 1; held < this.share; held++) {
      const isNew = (cell: number) => this.isLoose(cell) && !cells.includes(cell)
      const path = corridor(this.painting, cells, isNew, this.isOpen)
      if (!path) return false
      cells.push(...path)
    }
    return this.claim(cells)
  }
}
