import { distinct, filled, range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { regionCells } from '@shared/board/regions'
import type { Image } from '@shared/board/symmetry'
import type { Cells, Solution } from '@shared/board/values'
import { starsOf, type Queens } from '@shared/kinds/queens/schema'
import { Painting, type Stroke } from '@main/families/regions/painting'
import { imagesFor, imagesOfShape } from '@main/families/symmetry'
import type { Budget } from '@main/solving/budget'
import { Learner } from '@main/solving/learner/learner'
import { queenAt, queensModel } from '../search/model'
import { corridor } from './corridors'
import { Growth, loosePlan } from './growth'

/**
 * A random solution that is its own image. If the walls are symmetric and nothing else is drawn, each
 * image of a solution is a solution, so no other can be the only one.
 */
export function symmetricAnswer(puzzle: Queens, random: Random, budget: Budget): Solution | null {
  const model = queensModel(puzzle)
  const [cells, image] = imagesFor(puzzle)
  budget.spend(5 * cells.length + model.implications.length)
  const learner = new Learner(model)
  for (const cell of cells) {
    learner.addClause([-queenAt(cell), queenAt(image[cell])])
    learner.prefer(queenAt(cell), random.next())
  }
  return learner.solve(budget) ? model.decode(learner.isTrue) : null
}

/** Starts symmetric regions on a blank board, each with its share of a symmetric answer. */
class Seeding {
  readonly painting: Painting<Queens>
  private readonly queens: ReadonlySet<number>
  private readonly stars: number
  /** The kept regions and their images. */
  private readonly frozen = new Set<number | null>()

  constructor(
    private readonly drawn: Painting<Queens>,
    answer: Solution,
  ) {
    this.painting = new Painting({ ...drawn.puzzle, regions: filled(drawn.regions.length, null) })
    this.queens = new Set(answer)
    this.stars = starsOf(drawn.puzzle)
  }

  /** The drawn regions that hold their share start whole, the kept ones first. */
  run(random: Random): boolean {
    const { drawn } = this
    const { images, regions } = this.painting
    const shapes = random.shuffled(regionCells(drawn.regions))
    for (const [region, cells] of shapes.sort(([a], [b]) => +drawn.isKept(b) - +drawn.isKept(a)))
      if (this.claim(cells) && drawn.isKept(region))
        for (const image of images) this.frozen.add(regions[image[cells[0]]])
    const onAxes = images[0].filter((cell) => this.movesFixing(cell).length > 1)
    return (
      random.shuffled(onAxes).every((cell) => this.joinAxis(cell)) &&
      random.shuffled(this.queens).every((cell) => this.startAt(cell))
    )
  }

  private readonly isFree = (cell: number) => this.painting.regions[cell] === null
  private readonly isOpen = (cell: number) => this.isFree(cell) && !this.queens.has(cell)
  private readonly isLoose = (cell: number) => this.isFree(cell) && this.queens.has(cell)

  private movesFixing(cell: number): Image[] {
    return this.painting.images.filter((image) => image[cell] === cell)
  }

  /** Makes regions of the cells and their images, joined where those overlap. */
  private claim(start: Cells): boolean {
    const { painting, drawn } = this
    const { images } = painting
    const overlapping = images.filter((image) => start.some((cell) => start.includes(image[cell])))
    const cells = distinct(overlapping.flatMap((image) => start.map((cell) => image[cell])))
    const shapes = imagesOfShape(images, cells)
    const all = shapes.flat()
    const held = cells.filter((cell) => this.queens.has(cell)).length
    if (held !== this.stars || distinct(all).length < all.length || !all.every(this.isFree))
      return false
    for (const shape of shapes) {
      const own = shape.filter((cell) => this.queens.has(cell)).concat(shape)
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
    const { painting } = this
    const { regions } = painting
    const moves = this.movesFixing(cell)
    const isOwnImage = (other: number) =>
      this.isFree(other)
        ? this.queens.has(other) &&
          distinct(moves.map((image) => image[other])).length === this.stars
        : !this.frozen.has(regions[other]) &&
          moves.every((image) => regions[image[other]] === regions[other])
    if (this.queens.has(cell)) return this.startAt(cell)
    const path = corridor(painting, [cell], isOwnImage, this.isOpen)
    const goal = path?.pop()
    if (!path || goal === undefined) return false
    if (this.isFree(goal)) return this.claim([cell, ...path, goal])
    const strokes = [cell, ...path].map((each): Stroke => [each, regions[goal]])
    const mirrored = painting.mirrored(strokes)
    painting.paint(mirrored ?? [])
    return mirrored !== null
  }

  private startAt(first: number): boolean {
    if (!this.isFree(first)) return true
    const cells = [first]
    for (let held = 1; held < this.stars; held++) {
      const isNew = (cell: number) => this.isLoose(cell) && !cells.includes(cell)
      const path = corridor(this.painting, cells, isNew, this.isOpen)
      if (!path) return false
      cells.push(...path)
    }
    return this.claim(cells)
  }
}

/** Symmetric regions round the answer, with as much of what is drawn as they can keep, and little else. */
export function symmetricSkeleton(drawn: Queens, answer: Solution, random: Random, budget: Budget) {
  const seeding = new Seeding(new Painting(drawn), answer)
  if (!seeding.run(random)) return null
  const growth = new Growth(seeding.painting.puzzle, loosePlan(answer), random, budget)
  growth.restore(
    drawn.regions,
    ([cell, region]) =>
      region !== null && growth.mayTake(region, cell) && growth.paint([cell, region]),
  )
  return growth
}
