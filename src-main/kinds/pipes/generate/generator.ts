import { cellBeyond, cellsOf, columnOf, rowOf, SIDES, square } from '@shared/base/grid'
import type { Random } from '@shared/base/random'
import { pipesRules } from '@shared/kinds/pipes'
import { BEND, GAP, PIPES_SIZES, STRAIGHT, type Pipes } from '@shared/kinds/pipes/schema'
import { routeShapes, scrambled, tileOf } from '@shared/kinds/pipes/shapes'
import { rankOf, type Difficulty } from '@shared/puzzles/logic'
import type { PuzzleGenerator } from '@main/interfaces/generator'
import type { Budget } from '@main/solving/budget'
import { solveByLogic } from '@main/solving/reasoning'
import { GLANCE, PipesReasoner } from '../logic/reasoner'
import { searchPipes } from '../search/search'
import { Decoys, type Reuse } from './decoys'
import { windingRoute } from './winding'

/** The smallest boards with room for each difficulty's wrong turns. */
const SMALLEST: Record<Difficulty, number> = { easy: 3, medium: 5, hard: 8, extreme: 6, insane: 8 }

const SHORTEST_ROUTE_SHARE = 0.3
const TRAP_TRIES_PER_TILE = 80
const PROOF_WORK_PER_CELL = 20
/** From this size, checking a trap costs too much to plant a second. */
const LARGE = 25

/** Two places on the border, far enough apart for a route to have to cross the board. */
function randomEnds(size: number, random: Random): Pick<Pipes, 'source' | 'drain'> {
  const grid = square(size)
  const ends = SIDES.flatMap((side) =>
    cellsOf(grid).flatMap((cell) => (cellBeyond(grid, cell, side) === null ? { cell, side } : [])),
  )
  const source = random.pick(ends)
  const distance = (cell: number) =>
    Math.abs(rowOf(grid, cell) - rowOf(grid, source.cell)) +
    Math.abs(columnOf(grid, cell) - columnOf(grid, source.cell))
  return { source, drain: random.pick(ends.filter(({ cell }) => distance(cell) > size / 2)) }
}

/** The tiles with one more trap, after which the board is `wanted`. Null if none turned up. */
function withTrap(
  board: Pipes,
  route: number[],
  reuses: Reuse,
  wanted: Difficulty,
  random: Random,
  budget: Budget,
): string | null {
  const decoys = new Decoys(board, route)
  for (let tries = TRAP_TRIES_PER_TILE * route.length; tries > 0; tries--) {
    budget.spend()
    const trap = decoys.randomTrap(reuses, random)
    if (!trap) continue
    const tiles = decoys.tiles.map((tile, cell) => trap.get(cell) ?? tile).join('')
    budget.spend(2 * tiles.length)
    if (solveByLogic(new PipesReasoner({ ...board, tiles }), budget, wanted) === wanted)
      return tiles
  }
  return null
}

/** The tiles with the traps that a difficulty calls for, or null. */
function withTraps(
  board: Pipes,
  route: number[],
  wanted: Difficulty,
  random: Random,
  budget: Budget,
): string | null {
  if (rankOf(wanted) < rankOf('hard')) return board.tiles
  if (wanted === 'hard') {
    // A bottleneck is needed only when both ends are held up, and each takes a trap of its own.
    const tiles = withTrap(board, route, 'route', 'medium', random, budget)
    if (!tiles) return null
    const reversed = { ...board, tiles, source: board.drain, drain: board.source }
    return withTrap(reversed, route.toReversed(), 'route', wanted, random, budget)
  }
  const tiles = withTrap(board, route, 'itself', wanted, random, budget)
  if (!tiles || board.width >= LARGE) return tiles
  return withTrap({ ...board, tiles }, route, 'itself', wanted, random, budget) ?? tiles
}

/** Lays decoys in `free` cells round a board's one route, or gives null if the difficulty did not come. */
export function withDecoys(
  board: Pipes,
  route: number[],
  free: number[],
  difficulty: Difficulty | undefined,
  random: Random,
  budget: Budget,
): Pipes | null {
  const tiles = withTraps(board, route, difficulty ?? 'medium', random, budget)
  if (!tiles) return null
  const decoys = new Decoys({ ...board, tiles }, route)
  const cells = random.shuffled(free).filter((cell) => decoys.tiles[cell] === GAP)
  decoys.fill(cells, difficulty === 'easy' ? GLANCE : Infinity, random, budget)
  return scrambled({ ...board, tiles: decoys.tiles.join('') }, random)
}

/** A board that is slow to prove is passed over, since it would be slow to open and edit too. */
function isSoonProvedUnique(puzzle: Pipes, budget: Budget): boolean {
  let routes = 0
  const count = (share: Budget) => {
    searchPipes(puzzle, share, () => ++routes < 2)
    return routes
  }
  return budget.attempt({ work: PROOF_WORK_PER_CELL * puzzle.tiles.length }, count) === 1
}

export const pipesGenerator: PuzzleGenerator<Pipes> = {
  refusal({ size, difficulty, method }) {
    if (size < 3 || size > PIPES_SIZES.max)
      return `Pipes boards are made from 3×3 to ${PIPES_SIZES.max}×${PIPES_SIZES.max}`
    if (difficulty && method === 'random')
      return 'The random method promises no difficulty; leave one of the two out'
    if (difficulty && size < SMALLEST[difficulty]) {
      return `A Pipes board needs a size of ${SMALLEST[difficulty]} or more to be made ${difficulty}`
    }
  },

  allowance: ({ size }) => 3e6 + 3000 * size * size,
  waives: ({ method }) => (method === 'random' ? 'uniqueness' : undefined),

  attempt({ size, difficulty, method, ends }, random, budget) {
    const blank = {
      ...pipesRules.blank(square(size)),
      ...(ends === 'anywhere' && randomEnds(size, random)),
    }
    budget.spend((size * size) >> 3)
    const route = windingRoute(blank, blank.source.cell, blank.drain.cell, random)
    if (!route || route.length < Math.min(SHORTEST_ROUTE_SHARE * size, 8 + size / 8) * size)
      return null
    const spare = () => (method === 'random' ? random.pick([STRAIGHT, BEND]) : GAP)
    const tiles = routeShapes(blank, route).map((shape) => (shape ? tileOf(shape) : spare()))
    const board = { ...blank, tiles: tiles.join('') }
    if (method === 'random') return scrambled(board, random)
    const puzzle = withDecoys(board, route, cellsOf(board), difficulty, random, budget)
    return puzzle && isSoonProvedUnique(puzzle, budget) ? puzzle : null
  },
}
