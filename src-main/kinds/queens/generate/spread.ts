import type { Growth } from './growth'
import { GROWING } from './limits'
import { schedule, type Schedule } from './schedule'

/** How much a region likes a cell that it touches on one, two, three or four sides. */
const HABITS = [
  [1, 6, 30, 30],
  [1, 3, 12, 12],
  [1, 3, 12, 12],
  [1, 0.4, 3, 12],
]

/** One region's way of growing. */
interface Temper {
  region: number
  appetite: number
  habit: number[]
}

/** Joins a cell to the nearest region whose turn comes after every cell on the way is ruled out. */
function reach(growth: Growth, start: number, { turnOf, ruledOut }: Schedule): void {
  const { painting, random, budget } = growth
  const paths = new Map([[start, { cells: [start], latest: ruledOut[start] }]])
  for (const [cell, { cells, latest }] of paths) {
    budget.spend()
    for (const next of random.shuffled(painting.neighbours[cell])) {
      const region = painting.regions[next]
      if (region === null && !paths.has(next))
        paths.set(next, { cells: [next, ...cells], latest: Math.max(latest, ruledOut[next]) })
      if (region === null || latest >= (turnOf.get(region) ?? 0)) continue
      if (!cells.every((each) => growth.mayTake(region, each))) continue
      cells.every((each) => painting.regions[each] === null && growth.paint([each, region]))
      return
    }
  }
}

/** Grows all regions at once, the small ones fastest. */
function fill(growth: Growth, tempers: Temper[], { turnOf, ruledOut }: Schedule): void {
  const { painting, random, budget } = growth
  const mayTake = (region: number, cell: number) =>
    ruledOut[cell] < (turnOf.get(region) ?? 0) && growth.mayTake(region, cell)
  const isFree = (cell: number) => painting.regions[cell] === null
  const fronts = tempers.map(({ region, appetite, habit }) => ({
    region,
    appetite,
    habit,
    area: painting.area(region),
    border: growth.cellsBeside(region).filter((cell) => isFree(cell) && mayTake(region, cell)),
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
    if (border.length === 0 || !growth.mayTake(region, border[0])) {
      fronts.splice(fronts.indexOf(front), 1)
      continue
    }
    const cell = random.weighted(border, (next) => habit[painting.contact(next, region) - 1])
    border.splice(border.indexOf(cell), 1)
    if (!growth.paint([cell, region])) continue
    front.area = painting.area(region)
    for (const next of painting.neighbours[cell])
      if (isFree(next) && painting.contact(next, region) === 1 && mayTake(region, next))
        border.push(next)
  }
}

/**
 * Fills a board with the cells that a schedule allows each region, which takes no solving. Each pass
 * starts by reaching out to those that earlier passes walled in. False if logic no longer solves it.
 */
export function spread(growth: Growth): boolean {
  const { painting, random } = growth
  const turns = schedule(growth)
  if (!growth.isSolvable()) return false
  const tempers = [...turns.turnOf.keys()].map((region) => ({
    region,
    appetite: 0.4 + random.next(),
    habit: random.pick(HABITS),
  }))
  const blank = growth.holes()
  const awkward: number[] = []
  let [best, fewest] = [[...painting.regions], Infinity]
  for (let pass = 0; pass < GROWING.passes && fewest > 0; pass++) {
    painting.paint(blank.map((cell) => [cell, null]))
    for (const cell of awkward.sort((a, b) => turns.ruledOut[b] - turns.ruledOut[a]))
      if (painting.regions[cell] === null) reach(growth, cell, turns)
    fill(growth, tempers, turns)
    const holes = growth.holes()
    awkward.push(...holes)
    if (holes.length < fewest) [best, fewest] = [[...painting.regions], holes.length]
  }
  painting.paint(blank.map((cell) => [cell, best[cell]]))
  return true
}
