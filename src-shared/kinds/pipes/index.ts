import { moveValues, type CellMap } from '@shared/base/cell-map'
import { cellName, cellsOf, columnOf, rowOf } from '@shared/base/grid'
import { cheapest, range } from '@shared/base/lists'
import { NO_ROLE } from '@shared/board/key-role'
import { unmarked, withMarksMoved } from '@shared/board/marks'
import type { Solution } from '@shared/board/values'
import type { KindRules } from '@shared/families/kind'
import { drawPipes } from './draw'
import { EXAMPLES } from './examples'
import { pipesPlay } from './play'
import {
  GAP,
  PIPES_SIZES,
  pipesSchema,
  SIDE_NAMES,
  TILE_NAMES,
  type End,
  type Pipes,
} from './schema'
import {
  concealed,
  flow,
  routeShapes,
  shapeJoining,
  SHAPES,
  shapesOf,
  shownShape,
  shownShapes,
  UNUSED,
} from './shapes'

const DRY_SIGNS = '·│─└┌┐┘'
const WET_SIGNS = '·║═╚╔╗╝'

/** An end stays on its own edge of the board, wherever a resize puts that. */
function moveEnd(map: CellMap, end: End): End {
  const { from, to } = map
  const side = map.side(end.side)
  const distance = (cell: number) =>
    Math.abs(rowOf(from, cell) - rowOf(from, end.cell)) +
    Math.abs(columnOf(from, cell) - columnOf(from, end.cell))
  const nearest = () =>
    cheapest(
      cellsOf(from).filter((cell) => map.cell(cell) !== null),
      distance,
    )
  const cell = map.cell(end.cell) ?? map.cell(nearest() ?? 0) ?? 0
  const [row, column] = [rowOf(to, cell), columnOf(to, cell)]
  const onEdge = {
    N: column,
    E: (row + 1) * to.width - 1,
    S: (to.height - 1) * to.width + column,
    W: row * to.width,
  }
  return { ...end, side, cell: onEdge[side] }
}

/** Null if part of the route falls off the board, or an end moves away from it. */
function moveRoute({ source, drain }: Pipes, map: CellMap, route: Solution): Solution | null {
  const moved = route.flatMap((cell) => map.cell(cell) ?? [])
  const joinsEnds =
    moved[0] === moveEnd(map, source).cell && moved.at(-1) === moveEnd(map, drain).cell
  return joinsEnds && moved.length === route.length ? moved : null
}

function turnsAfter(puzzle: Pipes, map: CellMap): number[] {
  const turns = cellsOf(puzzle).map((cell) => {
    const [a, b] = SHAPES[shownShape(puzzle, cell)]
    return a ? shapesOf(puzzle.tiles[cell]).indexOf(shapeJoining(map.side(a), map.side(b))) : 0
  })
  return moveValues(map, turns, 0)
}

const OPTIONS = {
  method: { label: 'Method', choices: ['winding', 'random'] },
  ends: { label: 'Ends', choices: ['corners', 'anywhere'] },
} as const

const endKeys = () => ['cell', 'side']

export const pipesRules: KindRules<Pipes, typeof OPTIONS> = {
  label: 'Pipes',
  summary: 'Turn the tiles so that water runs from source to drain.',
  schema: pipesSchema,
  keys: {
    width: { fingerprint: ({ width }) => width },
    height: NO_ROLE,
    tiles: { fingerprint: ({ tiles }) => tiles },
    // Swapping the two ends gives the same puzzle.
    source: {
      fingerprint: ({ source, drain }) =>
        [source, drain].map(({ cell, side }) => cell + side).sort(),
      shownKeys: endKeys,
    },
    drain: { ...NO_ROLE, shownKeys: endKeys },
    turns: NO_ROLE,
  },
  generator: { sizes: range(98, 3), options: OPTIONS },
  play: pipesPlay,
  sizes: { ...PIPES_SIZES, usual: 8, square: false },
  blank: ({ width, height }) => ({
    kind: 'pipes',
    width,
    height,
    tiles: GAP.repeat(width * height),
    source: { cell: width - 1, side: 'N' },
    drain: { cell: width * (height - 1), side: 'S' },
  }),
  cleared: ({ turns, ...puzzle }) => ({
    ...unmarked(puzzle),
    tiles: GAP.repeat(puzzle.tiles.length),
  }),
  grid: ({ width, height }) => ({ width, height }),
  variant: () => 'Pipes',
  instructions: () =>
    'Turn the tiles so that water runs from the arrow that points in to the arrow that points out. A straight tile carries it straight on, and a bend turns it left or right. The route uses a tile at most once, and need not use them all.',
  examples: EXAMPLES,

  problems({ tiles, source, drain }) {
    const dry = Object.entries({ source, drain }).filter(([, { cell }]) => tiles[cell] === GAP)
    const coincide = source.cell === drain.cell && source.side === drain.side
    return [
      ...dry.map(([name, { cell }]) => ({ text: `The ${name} has no tile`, cells: [cell] })),
      ...(coincide
        ? [{ text: 'The source and the drain are in one place', cells: [source.cell] }]
        : []),
    ]
  },
  warnings(puzzle) {
    const { wet, arrives } = flow(puzzle, shownShapes(puzzle))
    return arrives ? [{ text: 'The tiles already show the route; scramble them', cells: wet }] : []
  },

  clashes: (puzzle, values) =>
    cellsOf(puzzle)
      .filter(
        (cell) => values[cell] !== UNUSED && !shapesOf(puzzle.tiles[cell]).includes(values[cell]),
      )
      .map((cell) => ({
        text: `The tile in ${cellName(puzzle, cell)} cannot lie that way`,
        cells: [cell],
      })),
  unmet(puzzle, values) {
    const { wet, arrives } = flow(puzzle, values)
    const cells = [wet.at(-1) ?? puzzle.source.cell]
    return arrives ? [] : [{ text: 'The water does not reach the drain', cells }]
  },
  values: routeShapes,

  remap: (puzzle, map) => ({
    ...withMarksMoved(puzzle, map, (route) => moveRoute(puzzle, map, route)),
    width: map.to.width,
    height: map.to.height,
    tiles: moveValues(map, puzzle.tiles, GAP).join(''),
    source: moveEnd(map, puzzle.source),
    drain: moveEnd(map, puzzle.drain),
    ...(puzzle.turns && { turns: turnsAfter(puzzle, map) }),
  }),

  draw: drawPipes,

  print: { smallestCell: 5.5, overhang: 6, concealed },

  text(puzzle, route = []) {
    const { width, height, source, drain } = puzzle
    const shapes = routeShapes(puzzle, route)
    const sign = (cell: number) =>
      shapes[cell] ? WET_SIGNS[shapes[cell]] : DRY_SIGNS[shownShape(puzzle, cell)]
    const place = ({ cell, side }: End) => `the ${SIDE_NAMES[side]} of ${cellName(puzzle, cell)}`
    const rows = range(height).map((row) =>
      range(width, row * width)
        .map(sign)
        .join(''),
    )
    return [...rows, `From ${place(source)} to ${place(drain)}`].join('\n')
  },

  describeCell(puzzle, cell) {
    const parts = [TILE_NAMES[puzzle.tiles[cell]]]
    for (const name of ['source', 'drain'] as const) {
      if (puzzle[name].cell === cell) parts.push(`${name} at the ${SIDE_NAMES[puzzle[name].side]}`)
    }
    return parts.join(', ')
  },
}
