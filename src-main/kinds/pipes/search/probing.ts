import { cellBeyond } from '@shared/base/grid'
import { GAP, type Pipes } from '@shared/kinds/pipes/schema'
import { shapeJoining, shapesOf, UNUSED } from '@shared/kinds/pipes/shapes'
import type { Probe } from '@main/engines/solutions'
import { Learner } from '@main/solving/learner/learner'
import { negated } from '@main/solving/model'
import { passageChoices, pipesModel } from './model'
import { routeOf } from './search'

/** Building the model is paid for in advance, so that a small allowance does not cover a large board. */
const MODEL_WORK_PER_CELL = 30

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
    const { tiles } = puzzle
    if (shape === UNUSED)
      return routeOf({ ...puzzle, tiles: [...tiles].with(cell, GAP).join('') }, budget)
    if (!shapesOf(tiles[cell]).includes(shape)) return null
    if (!learning) budget.spend(MODEL_WORK_PER_CELL * tiles.length)
    return (learning ??= loopForbiddingProber(puzzle))(cell, shape, budget)
  }
}
