import { cellName, cellsOf } from '@shared/base/grid'
import { sameList } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import { pipesRules } from '@shared/kinds/pipes'
import { BEND, GAP, STRAIGHT, TILE_NAMES, type Pipes } from '@shared/kinds/pipes/schema'
import { flow, routeShapes, scrambled } from '@shared/kinds/pipes/shapes'
import type { Attempt, Change, RepairContext, Repairer } from '@main/interfaces/repairer'
import { Decoys } from '../generate/decoys'
import { withDecoys } from '../generate/generator'
import { windingRoute } from '../generate/winding'
import { cheapRoute, withRoute } from './cheap-route'
import { randomRoute, routeOf } from '../search/search'

/** A gap looks like a hole in a board, so turning a tile into one is the last resort. */
const GAP_WEIGHT = 1.25
/** How many times dearer than the cheapest gap another may be, which is what makes a route wander. */
const GAP_COSTS = 9

const withTile = (puzzle: Pipes, cell: number, tile: string): Pipes => ({
  ...puzzle,
  tiles: puzzle.tiles.slice(0, cell) + tile + puzzle.tiles.slice(cell + 1),
})

const swaps = (puzzle: Pipes, cell: number): Pipes[] =>
  [STRAIGHT, BEND, GAP]
    .filter((tile) => tile !== puzzle.tiles[cell])
    .map((tile) => withTile(puzzle, cell, tile))

function tileChange(before: Pipes, cell: number, tile: string): Change<Pipes> {
  const old = before.tiles[cell]
  const place = `in ${cellName(before, cell)}`
  const [verb, what] =
    old === GAP
      ? ['lay', `a ${TILE_NAMES[tile]} ${place}`]
      : tile === GAP
        ? ['remove', `the ${TILE_NAMES[old]} ${place}`]
        : ['swap', `the ${TILE_NAMES[old]} ${place} for a ${TILE_NAMES[tile]}`]
  return {
    text: `${verb} ${what}`,
    verb,
    noun: 'tile',
    cells: [cell],
    weight: tile === GAP ? GAP_WEIGHT : 1,
    undo: (edited) => withTile(edited, cell, old),
  }
}

/** Keeps each tile off the route, or else swaps it, if that leaves every wrong turn a dead end. */
function rebuild(
  { puzzle, answer }: Attempt<Pipes>,
  _: Pipes,
  { locked, random, budget }: RepairContext,
): Attempt<Pipes> {
  const { tiles } = puzzle
  const decoys = new Decoys(withRoute(puzzle, answer, GAP), answer)
  const laid = random.shuffled(cellsOf(puzzle)).filter((cell) => tiles[cell] !== decoys.tiles[cell])
  laid.sort((a, b) => +locked.has(b) - +locked.has(a))
  decoys.fill(laid, Infinity, random, budget, tiles)
  return { puzzle: { ...puzzle, tiles: decoys.tiles.join('') }, answer }
}

/** A route over what is drawn, which fills gaps where it must. */
function routeFor(puzzle: Pipes, context: RepairContext): number[] | null {
  const { tiles, source, drain } = puzzle
  const { locked, random } = context
  if (locked.size === 0 && tiles === GAP.repeat(tiles.length))
    return windingRoute(puzzle, source.cell, drain.cell, random)
  const drawn = routeOf(puzzle, context.budget)
  const dearness = cellsOf(puzzle).map(() => 1 + random.below(GAP_COSTS))
  const costOf = (cell: number, tile: string) => {
    if (tiles[cell] === tile) return 0
    return tiles[cell] === GAP && !locked.has(cell) ? dearness[cell] : Infinity
  }
  return drawn ?? cheapRoute(puzzle, costOf, context)
}

const showsRoute = (puzzle: Pipes) => pipesRules.warnings(puzzle).length > 0

export const pipesRepairer: Repairer<Pipes> = {
  undrawn: () => [],

  allows(puzzle, route) {
    const { wet, arrives } = flow(puzzle, routeShapes(puzzle, route))
    return arrives && sameList(wet, route)
  },

  changes(before, { tiles }) {
    const changes: Change<Pipes>[] = []
    for (let cell = 0; cell < tiles.length; cell++)
      if (tiles[cell] !== before.tiles[cell]) changes.push(tileChange(before, cell, tiles[cell]))
    return changes
  },

  sparesBlanks: true,
  strokes: (puzzle) => (cell) => swaps(puzzle, cell),
  editsAt: ({ puzzle, answer }, cell) => (answer.includes(cell) ? [] : swaps(puzzle, cell)),
  randomSolution: randomRoute,

  approach(puzzle, context) {
    const costOf = (cell: number, tile: string) =>
      puzzle.tiles[cell] === tile ? 0 : context.locked.has(cell) ? Infinity : 1
    const answer = context.pinned ?? cheapRoute(puzzle, costOf, context)
    return answer && { puzzle: withRoute(puzzle, answer), answer }
  },

  rebuild,

  complete(puzzle, context, difficulty) {
    const { locked, pinned, random, budget } = context
    const route = pinned ?? routeFor(puzzle, context)
    if (!route) return null
    const board = withRoute(puzzle, route)
    const keepsDrawing = [...puzzle.tiles].every(
      (tile, cell) => tile === GAP || tile === board.tiles[cell],
    )
    const free = cellsOf(puzzle).filter((cell) => !locked.has(cell))
    return keepsDrawing ? withDecoys(board, route, free, difficulty, random, budget) : null
  },

  polished: ({ puzzle }, original) =>
    showsRoute(puzzle) && !showsRoute(original)
      ? scrambled(puzzle, new Random(puzzle.tiles.length))
      : puzzle,
}
