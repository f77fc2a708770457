import { memoize } from '@shared/lists'
import type { Growth } from './growth'
import type { Schedule } from './schedule'

/** How much a region likes a cell that it touches on one, two, three or four sides. */
const HABITS = [
  [1, 6, 30, 30],
  [1, 3, 12, 12],
  [1, 3, 12, 12],
  [1, 0.4, 3, 12],
]
const PASSES = 8

/** Fills a board with the cells that a schedule allows each region, which takes no solving. */
export class Spread {
  private readonly temperOf = memoize<number, { appetite: number; habit: number[] }>(() => ({
    appetite: 0.4 + this.growth.random.next(),
    habit: this.growth.random.pick(HABITS),
  }))

  constructor(
    private readonly growth: Growth,
    private readonly schedule: Schedule,
  ) {}

  /** Each pass starts by reaching out to the cells that earlier passes walled in. */
  run(): void {
    const { painting } = this.growth
    const { ruledOut } = this.schedule
    const blank = this.growth.holes()
    const awkward: number[] = []
    let best = [...painting.regions]
    let fewest = Infinity
    for (let pass = 0; pass < PASSES && fewest > 0; pass++) {
      painting.paint(blank.map((cell) => [cell, null]))
      awkward.sort((a, b) => ruledOut[b] - ruledOut[a])
      for (const cell of awkward) if (painting.regions[cell] === null) this.reach(cell)
      this.fill()
      const holes = this.growth.holes()
      awkward.push(...holes)
      if (holes.length < fewest) [best, fewest] = [[...painting.regions], holes.length]
    }
    painting.paint(blank.map((cell) => [cell, best[cell]]))
  }

  private mayTake(region: number, cell: number): boolean {
    const { turnOf, ruledOut } = this.schedule
    return ruledOut[cell] < (turnOf.get(region) ?? 0) && this.growth.mayTake(region, cell)
  }

  /** Joins a cell to the nearest region that may take it and every cell on the way. */
  private reach(start: number): void {
    const { painting, random } = this.growth
    const paths = new Map([[start, [start]]])
    for (const [cell, path] of paths) {
      this.growth.budget.spend()
      for (const next of random.shuffled(painting.neighbours[cell])) {
        const region = painting.regions[next]
        if (region !== null && path.every((step) => this.mayTake(region, step))) {
          painting.paint(path.map((step) => [step, region]))
          return
        }
        if (region === null && !paths.has(next)) paths.set(next, [...path, next])
      }
    }
  }

  /** Grows all regions at once, the small ones fastest. */
  private fill(): void {
    const { painting, random } = this.growth
    const { turnOf } = this.schedule
    const borders = new Map([...turnOf.keys()].map((region) => [region, new Array<number>()]))
    for (const cell of this.growth.holes()) {
      for (const region of painting.regionsBeside(cell)) borders.get(region)?.push(cell)
    }
    const hunger = (region: number) => (this.temperOf(region).appetite / painting.area(region)) ** 2
    while (borders.size > 0) {
      this.growth.budget.spend(3)
      const region = random.weighted([...borders.keys()], hunger)
      const border = (borders.get(region) ?? []).filter(
        (cell) => painting.regions[cell] === null && this.mayTake(region, cell),
      )
      if (border.length === 0) {
        borders.delete(region)
        continue
      }
      const { habit } = this.temperOf(region)
      const cell = random.weighted(border, (next) => habit[painting.contact(next, region) - 1])
      painting.paint([[cell, region]])
      border.push(...painting.neighbours[cell].filter((c) => painting.contact(c, region) === 1))
      borders.set(region, border)
    }
  }
}
