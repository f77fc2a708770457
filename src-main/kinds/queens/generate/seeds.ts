import { neighbourTable, square } from '@shared/base/grid'
import { range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { keptOf } from '@shared/board/design'
import { regionCells } from '@shared/board/regions'
import { starsOf, type Queens } from '@shared/kinds/queens/schema'
import type { Budget } from '@main/solving/budget'
import { Position } from '../logic/position'

const GUESSES_PER_QUEEN = 4

/** A random solution, or null if a short search finds none. */
export function randomAnswer(start: Position, random: Random, budget: Budget): number[] | null {
  const { units, size, stars } = start.layout
  const order = random.shuffled(units)
  let guesses = GUESSES_PER_QUEEN * size * stars

  function extend(position: Position): number[] | null {
    if (position.isBroken) return null
    if (position.isSolved()) return position.queens()
    let tightest = -1
    for (const unit of order) {
      if (position.need(unit) === 0) continue
      if (tightest < 0 || position.count(unit) < position.count(tightest)) tightest = unit
    }
    for (const cell of random.shuffled(position.openCells(tightest))) {
      if (guesses-- <= 0) break
      budget.spend(4)
      const trial = position.copy()
      trial.place(cell)
      const answer = extend(trial)
      if (answer) return answer
    }
    return null
  }
  return extend(start)
}

/** An answer that tries to give each blank pocket queens, and so a region of its own. */
export function answerFor(board: Queens, pockets: number[][], random: Random, budget: Budget) {
  let position = Position.of(board)
  let answer = randomAnswer(position, random, budget)
  for (const pocket of pockets) {
    const open = pocket.filter((cell) => position.isPossible(cell))
    if (!answer || open.length === 0) continue
    const placed = answer.filter((cell) => open.includes(cell))
    const isServed = placed.length >= starsOf(board)
    const trial = position.copy()
    trial.apply({ queens: random.shuffled(isServed ? placed : open).slice(0, starsOf(board)) })
    const better: number[] | null = isServed ? answer : randomAnswer(trial, random, budget)
    if (better) [position, answer] = [trial, better]
  }
  return answer
}

/** Paints thin paths over the blank cells of a board. */
export class Skeleton {
  readonly regions: (number | null)[]

  constructor(
    private readonly start: Queens,
    private readonly random: Random,
  ) {
    this.regions = [...start.regions]
  }

  /** Extends `from`, a piece of a region, to the nearest goal. False if it is walled in. */
  reach(
    from: readonly number[],
    isGoal: (cell: number) => boolean,
    isOpen: (cell: number) => boolean,
  ) {
    const { regions, random } = this
    if (keptOf(this.start).some((region) => region === regions[from[0]])) return false
    const neighbours = neighbourTable(square(this.start.size))
    const cameFrom = new Map(random.shuffled(from).map((cell) => [cell, cell]))
    for (const [cell] of cameFrom) {
      for (const next of random.shuffled(neighbours[cell])) {
        if (cameFrom.has(next)) continue
        if (isGoal(next)) {
          regions[next] = regions[from[0]]
          for (let at = cell; regions[at] === null; at = cameFrom.get(at) ?? at)
            regions[at] = regions[next]
          return true
        }
        if (regions[next] === null && isOpen(next)) cameFrom.set(next, cell)
      }
    }
    return false
  }

  /** Gives every region, and a new one for each that is missing, its share of the answer. */
  share(answer: readonly number[], closed: ReadonlySet<number> = new Set()): boolean {
    const { regions, random, start } = this
    const { size } = start
    const isLoose = (cell: number) => regions[cell] === null && answer.includes(cell)
    const fill = (region: number) => {
      let owed = starsOf(start) - answer.filter((cell) => regions[cell] === region).length
      for (; owed > 0; owed--) {
        const own = range(regions.length).filter((cell) => regions[cell] === region)
        if (!this.reach(own, isLoose, (cell) => !closed.has(cell))) return false
      }
      return owed === 0
    }
    const drawn = regionCells(regions)
    if (!random.shuffled(drawn.keys()).every(fill)) return false

    // Working inwards leaves no star stranded in a corner.
    const middle = (size - 1) / 2
    const depth = (cell: number) =>
      Math.hypot((cell % size) - middle, Math.floor(cell / size) - middle)
    const unused = range(size).filter((region) => !drawn.has(region))
    return random.shuffled(unused.slice(0, size - drawn.size)).every((region) => {
      regions[random.weighted(answer.filter(isLoose), (cell) => 4 ** depth(cell))] = region
      return fill(region)
    })
  }
}
