import { filled } from '@shared/base/lists'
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

interface Temper {
  region: number
  appetite: number
  habit: number[]
}

/** The last cell of a path, with the latest turn that rules out any cell on it. */
interface Path {
  cell: number
  latest: number
  before: Path | null
}

const cellsOn = (path: Path | null): number[] => (path ? [...cellsOn(path.before), path.cell] : [])

/** Fills a board with the cells that a schedule allows each region, which takes no solving. */
export class Spread {
  private readonly tempers: Temper[]

  constructor(
    private readonly growth: Growth,
    private readonly schedule: Schedule,
  ) {
    this.tempers = [...schedule.turnOf.keys()].map((region) => ({
      region,
      appetite: 0.4 + growth.random.next(),
      habit: growth.random.pick(HABITS),
    }))
  }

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
    const { turnOf, ruledOut } = this.schedule
    const paths: Path[] = [{ cell: start, latest: ruledOut[start], before: null }]
    const isSeen = filled(ruledOut.length, false)
    isSeen[start] = true
    for (const path of paths) {
      this.growth.budget.spend()
      for (const next of random.shuffled(painting.neighbours[path.cell])) {
        const region = painting.regions[next]
        if (region === null && !isSeen[next]) {
          isSeen[next] = true
          paths.push({ cell: next, latest: Math.max(path.latest, ruledOut[next]), before: path })
        }
        if (region === null || path.latest >= (turnOf.get(region) ?? 0)) continue
        const cells = cellsOn(path)
        if (!cells.every((cell) => this.growth.mayTake(region, cell))) continue
        painting.paint(cells.map((cell) => [cell, region]))
        return
      }
    }
  }

  /** Grows all regions at once, the small ones fastest. */
  private fill(): void {
    const { painting, random, budget } = this.growth
    const { regions, neighbours } = painting
    const isFree = (cell: number) => regions[cell] === null
    const fronts = this.tempers.map(({ region, appetite, habit }) => ({
      region,
      appetite,
      habit,
      area: painting.area(region),
      border: this.growth.cellsBeside(region).filter((c) => isFree(c) && this.mayTake(region, c)),
    }))
    while (fronts.length > 0) {
      budget.spend(3)
      const front = random.weighted(
        fronts,
        ({ appetite, area }) => (appetite * appetite) / (area * area),
      )
      const { region, habit } = front
      const border = (front.border = front.border.filter(isFree))
      // A region that has grown too large may take none of them.
      if (border.length === 0 || !this.growth.mayTake(region, border[0])) {
        fronts.splice(fronts.indexOf(front), 1)
        continue
      }
      const cell = random.weighted(border, (next) => habit[painting.contact(next, region) - 1])
      painting.paint([[cell, region]])
      front.area++
      for (const next of neighbours[cell]) {
        if (isFree(next) && painting.contact(next, region) === 1 && this.mayTake(region, next))
          border.push(next)
      }
    }
  }
}
