import { cellBeyond, type Side } from '@shared/base/grid'
import { GAP, type End, type Pipes } from '@shared/kinds/pipes/schema'
import { opposite, shapeJoining, SHAPES, shapesOf, UNUSED } from '@shared/kinds/pipes/shapes'
import type { Probe } from '@main/engines/solutions'
import type { Budget } from '@main/solving/budget'
import { Learner } from '@main/solving/learner/learner'
import { negated } from '@main/solving/model'
import { passageChoices, pipesModel } from './model'
import { routeOf } from './search'

/** Building the model is paid for in advance, so that a small allowance does not cover a large board. */
const MODEL_WORK_PER_CELL = 30

function without(puzzle: Pipes, cells: number[]): Pipes {
  const tiles = [...puzzle.tiles]
  for (const cell of cells) tiles[cell] = GAP
  return { ...puzzle, tiles: tiles.join('') }
}

/** A way from an end of the board up to one side of a cell, keeping off the `closed` cells. */
function leg(puzzle: Pipes, from: End, to: End, closed: number[], budget: Budget): number[] | null {
  if (from.cell === to.cell) return from.side === to.side ? [] : null
  const last = cellBeyond(puzzle, to.cell, to.side)
  if (last === null) return null
  budget.spend(puzzle.tiles.length >> 4)
  const drain = { cell: last, side: opposite(to.side) }
  return routeOf({ ...without(puzzle, [to.cell, ...closed]), source: from, drain }, budget)
}

/** A route through the cell, found a leg at a time. Undefined if the legs got in each other's way. */
function routeByLegs(puzzle: Pipes, cell: number, entry: Side, exit: Side, budget: Budget) {
  const { source, drain } = puzzle
  const inward = (closed: number[]) => leg(puzzle, source, { cell, side: entry }, closed, budget)
  const outward = (closed: number[]) => leg(puzzle, drain, { cell, side: exit }, closed, budget)
  const joined = (start: number[] | null, end: number[] | null) =>
    start && end && [...start, cell, ...end.toReversed()]
  const start = inward([drain.cell])
  if (!start) return null
  const route = joined(start, outward(start))
  if (route) return route
  const end = outward([source.cell])
  return end && (joined(inward(end), end) ?? undefined)
}

/** The model allows detached loops, so each one that stands in for a route is forbidden in turn. */
function loopForbiddingProber(puzzle: Pipes): Probe {
  const model = pipesModel(puzzle)
  const learner = new Learner(model)
  const choices = passageChoices(puzzle)
  for (const { literal } of choices.flat()) learner.prefer(-literal)
  function loopFrom(start: number): number[] {
    const cells = new Set([start])
    const loop: number[] = []
    for (const cell of cells) {
      for (const { literal, exit } of choices[cell]) {
        if (!learner.isTrue(literal)) continue
        loop.push(literal)
        cells.add(cellBeyond(puzzle, cell, exit) ?? start)
      }
    }
    return loop
  }
  return (cell, shape, budget) => {
    for (const { entry, exit, literal } of choices[cell]) {
      while (shapeJoining(entry, exit) === shape && learner.solve(budget, [literal])) {
        const route = model.decode(learner.isTrue)
        if (route.includes(cell)) return route
        const loop = loopFrom(cell)
        learner.addClause(negated(loop))
        for (const used of loop) learner.prefer(-used)
      }
    }
    return null
  }
}

export function pipesProber(puzzle: Pipes): Probe {
  let learning: Probe | undefined
  return (cell, shape, budget) => {
    if (shape === UNUSED) return routeOf(without(puzzle, [cell]), budget)
    if (!shapesOf(puzzle.tiles[cell]).includes(shape)) return null
    const [a, b] = SHAPES[shape]
    const forwards = routeByLegs(puzzle, cell, a, b, budget)
    const route = forwards ?? routeByLegs(puzzle, cell, b, a, budget)
    if (route || (route === null && forwards === null)) return route
    if (!learning) budget.spend(MODEL_WORK_PER_CELL * puzzle.tiles.length)
    return (learning ??= loopForbiddingProber(puzzle))(cell, shape, budget)
  }
}
