import { cellBeyond, cellName, cellsOf } from '@shared/grid'
import { TILE_NAMES } from '@shared/kinds/pipes/rules'
import { GAP, type End, type Pipes } from '@shared/kinds/pipes/schema'
import { shapeJoining, UNUSED } from '@shared/kinds/pipes/shapes'
import { listed, plural } from '@shared/words'
import { Learner } from '../../solving/learner/learner'
import { negated } from '../../solving/model'
import { cellsOfType, type KindExplainer, type Part, type Probe } from '../explainer'
import { passageChoices, pipesModel } from './model'
import { endGate, exitsOf, gateOf, gatesBeyond, OFF_BOARD } from './network'
import { WILD } from './walker'
import { routeOf } from './sampling'

const MOST_NAMED = 3

function keptTiles(puzzle: Pipes, parts: readonly Part[], other: string): Pipes {
  const kept = cellsOfType(parts, 'tile')
  const tiles = [...puzzle.tiles].map((tile, cell) => (kept.has(cell) ? tile : other))
  return { ...puzzle, tiles: tiles.join('') }
}

/** The model allows detached loops, so each one that stands in for a route is forbidden in turn. */
function shapeProber(puzzle: Pipes): Probe {
  const model = pipesModel(puzzle)
  const learner = new Learner(model)
  const choices = passageChoices(puzzle)
  for (const { literal } of choices.flat()) learner.prefer(-literal)
  const loopThrough = (start: number) => {
    const loop = new Set<number>()
    for (let cell: number | null = start; cell !== null;) {
      const taken: (typeof choices)[0][0] | undefined = choices[cell].find(({ literal }) =>
        learner.isTrue(literal),
      )
      if (!taken || loop.has(taken.literal)) break
      loop.add(taken.literal)
      cell = cellBeyond(puzzle, cell, taken.exit)
    }
    return [...loop]
  }
  return (cell, shape, budget) => {
    for (const { entry, exit, literal } of choices[cell]) {
      while (shapeJoining(entry, exit) === shape && learner.solve(budget, [literal])) {
        const route = model.decode(learner.isTrue)
        if (route.includes(cell)) return route
        const loop = loopThrough(cell)
        learner.addClause(negated(loop))
        for (const used of loop) learner.prefer(-used)
      }
    }
    return null
  }
}

/** The cells that water could get to from one end if it could use a tile twice, nearest first. */
function reachedFrom(puzzle: Pipes, end: End, goal: End) {
  const beyond = gatesBeyond(puzzle)
  const gates = new Set([endGate(end)])
  let arrives = false
  for (const gate of gates) {
    for (const side of exitsOf(puzzle.tiles[gate >> 2], gate)) {
      const exit = gateOf(gate >> 2, side)
      if (exit === endGate(goal)) arrives = true
      else if (beyond[exit] !== OFF_BOARD) gates.add(beyond[exit])
    }
  }
  return { cells: new Set([...gates].map((gate) => gate >> 2)), arrives }
}

/** A tile that is left out of a clash could be anything. In the core it is drawn as a gap. */
export const pipesExplainer: KindExplainer<Pipes> = {
  prober(puzzle) {
    let probeShape: Probe | undefined
    return (cell, value, budget) => {
      if (value !== UNUSED) return (probeShape ??= shapeProber(puzzle))(cell, value, budget)
      return routeOf({ ...puzzle, tiles: [...puzzle.tiles].with(cell, GAP).join('') }, budget)
    }
  },

  parts: (puzzle) =>
    cellsOf(puzzle).map((cell) => ({
      type: 'tile',
      text: `the ${TILE_NAMES[puzzle.tiles[cell]]} in ${cellName(puzzle, cell)}`,
      cells: [cell],
    })),

  cutTo: (puzzle, parts) => keptTiles(puzzle, parts, GAP),
  solveWith: (puzzle, parts, budget) => routeOf(keptTiles(puzzle, parts, WILD), budget),

  suspects(puzzle, parts) {
    const { source, drain } = puzzle
    return [reachedFrom(puzzle, source, drain), reachedFrom(puzzle, drain, source)].map(
      ({ cells }) => [...cells].reverse().map((cell) => parts[cell]),
    )
  },

  reason(core, parts, puzzle) {
    const { source, drain } = core
    if (source.cell === drain.cell && source.side === drain.side)
      return 'the source and the drain are in one place'
    if (parts.length === 0) return 'no tiles could join the source to the drain'
    const dry = Object.entries({ source, drain }).find(
      ([, { cell }]) =>
        parts.length === 1 && parts[0].cells[0] === cell && core.tiles[cell] === GAP,
    )
    if (dry) return `the ${dry[0]} has no tile`
    if (reachedFrom(puzzle, source, drain).arrives) return 'every way through uses some tile twice'
    if (parts.length > MOST_NAMED)
      return `however the tiles turn, water cannot get past these ${plural(parts.length, 'cell')}`
    return `water cannot get past ${listed(parts.map(({ text }) => text))}`
  },
}
