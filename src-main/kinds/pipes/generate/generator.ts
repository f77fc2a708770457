import { cellBeyond, cellsOf, columnOf, rowOf, SIDES, type Grid } from '@shared/base/grid'
import { groupBy } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { pipesRules } from '@shared/kinds/pipes'
import { BEND, GAP, PIPES_SIZES, STRAIGHT, type Pipes } from '@shared/kinds/pipes/schema'
import { routeShapes, scrambled, tileOf } from '@shared/kinds/pipes/shapes'
import { hasDemands } from '@shared/puzzles/demands'
import type { Difficulty } from '@shared/puzzles/logic'
import type { PuzzleGenerator } from '@main/interfaces/generator'
import type { Budget } from '@main/solving/budget'
import { solveByLogic } from '@main/solving/reasoning'
import { GLANCE } from '../logic/position'
import { MOST_TILES, PipesReasoner } from '../logic/reasoner'
import { searchPipes } from '../search/search'
import { Decoys } from './decoys'
import { Mazes } from './mazes'
import { windingRoute } from './winding'

/** The smallest boards with room for each difficulty's wrong turns. */
const SMALLEST: Record<Difficulty, number> = { easy: 3, medium: 5, hard: 8, extreme: 6, insane: 8 }

const SHORTEST_ROUTE_SHARE = 0.3
const LIMITS = {
  /** Times that the mazes are deepened, before another route is the better bet. */
  rounds: 4,
  /** Mazes make a proof slow, so a large board has them only in so many patches, of this side. */
  patches: 9,
  patchSide: 12,
  /** For each cell. A board that is slower to prove would be slow to open and edit too. */
  proofWork: 20,
}

/** Two places on the border, far enough apart for a route to have to cross the board. */
function randomEnds(grid: Grid, random: Random): Pick<Pipes, 'source' | 'drain'> {
  const ends = SIDES.flatMap((side) =>
    cellsOf(grid).flatMap((cell) => (cellBeyond(grid, cell, side) === null ? { cell, side } : [])),
  )
  const source = random.pick(ends)
  const distance = (cell: number) =>
    Math.abs(rowOf(grid, cell) - rowOf(grid, source.cell)) +
    Math.abs(columnOf(grid, cell) - columnOf(grid, source.cell))
  return {
    source,
    drain: random.pick(ends.filter(({ cell }) => distance(cell) > (grid.width + grid.height) / 4)),
  }
}

function mazeCells(board: Pipes, free: number[], random: Random): number[] {
  const patchOf = (cell: number) =>
    String(
      [rowOf(board, cell), columnOf(board, cell)].map((at) => Math.floor(at / LIMITS.patchSide)),
    )
  return random.shuffled(groupBy(free, patchOf).values()).slice(0, LIMITS.patches).flat()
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
  const wanted = difficulty === 'easy' ? undefined : difficulty
  const deep = new Set(wanted && mazeCells(board, free, random))
  const decoys = new Decoys(board, route)
  const cells = random
    .shuffled(free)
    .filter((cell) => decoys.tiles[cell] === GAP && !deep.has(cell))
  decoys.fill(cells, difficulty ? GLANCE : Infinity, random, budget)
  const shallow = { ...board, tiles: decoys.tiles.join('') }
  if (!wanted) return scrambled(shallow, random)
  const mazes = new Mazes(shallow, route, MOST_TILES[wanted], random, budget)
  const gaps = [...deep].filter((cell) => board.tiles[cell] === GAP)
  mazes.fill(gaps)
  for (let round = 0; round < LIMITS.rounds; round++) {
    mazes.deepen(gaps)
    const puzzle = { ...board, tiles: mazes.tiles.join('') }
    budget.spend(2 * board.tiles.length)
    const reasoner = new PipesReasoner(puzzle, { isUnique: true })
    if (solveByLogic(reasoner, budget, wanted) === wanted) return scrambled(puzzle, random)
  }
  return null
}

function isSoonProvedUnique(puzzle: Pipes, budget: Budget): boolean {
  let routes = 0
  const count = (share: Budget) => {
    searchPipes(puzzle, share, () => ++routes < 2)
    return routes
  }
  return budget.attempt({ work: LIMITS.proofWork * puzzle.tiles.length }, count) === 1
}

export const pipesGenerator: PuzzleGenerator<Pipes> = {
  refusal({ size: width, height = width, difficulty, method }) {
    const size = Math.min(width, height)
    if (size < 3 || Math.max(width, height) > PIPES_SIZES.max)
      return `Pipes boards are made from 3×3 to ${PIPES_SIZES.max}×${PIPES_SIZES.max}`
    if (difficulty && method === 'random')
      return 'The random method promises no difficulty; leave one of the two out'
    if (difficulty && size < SMALLEST[difficulty]) {
      return `A Pipes board needs a size of ${SMALLEST[difficulty]} or more to be made ${difficulty}`
    }
  },

  allowance: ({ size, height = size }) => 3e6 + 3000 * size * height,

  waives(request) {
    if (request.method === 'random') return 'uniqueness'
    return request.difficulty || hasDemands(request) ? undefined : 'difficulty'
  },

  attempt({ size: width, height = width, difficulty, method, ends }, random, budget) {
    const size = Math.sqrt(width * height)
    const blank = {
      ...pipesRules.blank({ width, height }),
      ...(ends === 'anywhere' && randomEnds({ width, height }, random)),
    }
    budget.spend((width * height) >> 3)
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
