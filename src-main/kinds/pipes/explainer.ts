import { cellName, cellsOf } from '@shared/base/grid'
import { listed, plural } from '@shared/base/words'
import { GAP, TILE_NAMES, type End, type Pipes } from '@shared/kinds/pipes/schema'
import { cellsOfType, type Explainer, type Part } from '@main/interfaces/explainer'
import { endGate, exitsOf, gateOf, gatesBeyond, OFF_BOARD } from './gates'
import { pipesProber } from './search/probing'
import { WILD } from './search/walker'
import { routeOf } from './search/search'

const MOST_NAMED = 3

function keptTiles(puzzle: Pipes, parts: readonly Part[], other: string): Pipes {
  const kept = cellsOfType(parts, 'tile')
  const tiles = [...puzzle.tiles].map((tile, cell) => (kept.has(cell) ? tile : other))
  return { ...puzzle, tiles: tiles.join('') }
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
export const pipesExplainer: Explainer<Pipes> = {
  prober: pipesProber,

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
