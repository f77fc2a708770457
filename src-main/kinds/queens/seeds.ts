import { neighbourTable, square } from '@shared/grid'
import type { Queens } from '@shared/kinds/queens/schema'
import { filled } from '@shared/lists'
import type { Random } from '@shared/random'
import type { Budget } from '../../solving/budget'
import { Position } from './position'

/** A random solution, or null if this try runs into a dead end. */
export function randomAnswer(puzzle: Queens, random: Random, budget: Budget): number[] | null {
  const position = Position.of(puzzle)
  const { units } = position.layout
  while (!position.isBroken && !position.isSolved()) {
    budget.spend(5)
    const unfinished = units.filter((unit) => position.need(unit) > 0)
    const fewest = Math.min(...unfinished.map((unit) => position.count(unit)))
    const unit = random.pick(unfinished.filter((other) => position.count(other) === fewest))
    position.place(random.pick(position.openCells(unit)))
  }
  if (position.isBroken) return null
  return puzzle.regions.flatMap((_, cell) => (position.hasQueen(cell) ? cell : []))
}

/** Thin regions that each join `stars` cells of the answer, or null if one gets walled in. */
export function skeleton(size: number, stars: number, answer: number[], random: Random) {
  const neighbours = neighbourTable(square(size))
  const regions = filled<number | null>(size * size, null)
  const loose = new Set(answer)

  function reachOut(region: number): boolean {
    const cameFrom = new Map<number, number>()
    regions.forEach((own, cell) => own === region && cameFrom.set(cell, cell))
    for (const [cell] of cameFrom) {
      if (loose.delete(cell)) {
        for (let at = cell; regions[at] === null; at = cameFrom.get(at) ?? at) regions[at] = region
        return true
      }
      for (const next of random.shuffled(neighbours[cell])) {
        if (regions[next] === null && !cameFrom.has(next)) cameFrom.set(next, cell)
      }
    }
    return false
  }

  // Working inwards leaves no star stranded in a corner.
  const middle = (size - 1) / 2
  const depth = (cell: number) =>
    Math.hypot((cell % size) - middle, Math.floor(cell / size) - middle)
  const labels = random.shuffled(answer.slice(0, size).keys())
  for (const region of labels) {
    const first = random.weighted([...loose], (cell) => 4 ** depth(cell))
    loose.delete(first)
    regions[first] = region
    for (let joined = 1; joined < stars; joined++) if (!reachOut(region)) return null
  }
  return regions
}
