import { cellsOf, square } from '@shared/grid'
import { pipesRules } from '@shared/kinds/pipes/rules'
import { BEND, GAP, PIPES_SIZES, STRAIGHT, type Pipes } from '@shared/kinds/pipes/schema'
import { routeShapes, scrambled, tileOf } from '@shared/kinds/pipes/shapes'
import { rankOf, type Difficulty } from '@shared/logic'
import type { Random } from '@shared/random'
import type { Budget } from '../../solving/budget'
import { climb } from '../../solving/reasoning'
import type { Generator } from '../craft'
import { Decoys } from './decoys'
import { GLANCE, PipesReasoner } from './reasoner'
import { windingRoute } from './winding'

/** The smallest boards with room for each difficulty's wrong turns. */
const SMALLEST: Record<Difficulty, number> = { easy: 3, medium: 5, hard: 9, extreme: 6, insane: 8 }

const SHORTEST_ROUTE_SHARE = 0.3
const TRAP_TRIES = 3000
/** From this size, checking a trap costs too much to plant a second. */
const LARGE = 25

function plantTraps(
  board: Pipes,
  decoys: Decoys,
  wanted: Difficulty,
  random: Random,
  budget: Budget,
): boolean {
  let planted = 0
  const [most, patience] = board.width < LARGE ? [2, TRAP_TRIES] : [1, TRAP_TRIES * board.width]
  for (let tries = 0; tries < patience && planted < most; tries++) {
    budget.spend()
    const trap = decoys.randomTrap(wanted === 'hard' ? 'route' : 'itself', random)
    if (!trap) continue
    const tiles = decoys.tiles.map((tile, cell) => trap.get(cell) ?? tile)
    budget.spend(tiles.length)
    if (climb(new PipesReasoner({ ...board, tiles: tiles.join('') }), budget, wanted) !== wanted)
      continue
    for (const [cell, tile] of trap) decoys.tiles[cell] = tile
    planted++
  }
  return planted > 0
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
  const decoys = new Decoys(board, route)
  const needsTraps = difficulty && rankOf(difficulty) >= rankOf('hard')
  if (needsTraps && !plantTraps(board, decoys, difficulty, random, budget)) return null
  const cells = random.shuffled(free).filter((cell) => decoys.tiles[cell] === GAP)
  decoys.fill(cells, difficulty === 'easy' ? GLANCE : Infinity, random, budget)
  return scrambled({ ...board, tiles: decoys.tiles.join('') }, random)
}

export const pipesGenerator: Generator<Pipes> = {
  refusal({ size, difficulty, method }) {
    if (size < 3 || size > PIPES_SIZES.max)
      return `Pipes boards are made from 3×3 to ${PIPES_SIZES.max}×${PIPES_SIZES.max}`
    if (difficulty && method === 'random')
      return 'The random method promises no difficulty; leave one of the two out'
    if (difficulty && size < SMALLEST[difficulty]) {
      return `A Pipes board needs a size of ${SMALLEST[difficulty]} or more to be made ${difficulty}`
    }
  },

  allowance: ({ size }) => 3e6 + 10_000 * size * size,
  waives: ({ method }) => (method === 'random' ? 'uniqueness' : undefined),

  attempt({ size, difficulty, method }, random, budget) {
    const blank = pipesRules.blank(square(size))
    budget.spend((size * size) >> 3)
    const route = windingRoute(blank, blank.source.cell, blank.drain.cell, random)
    if (!route || route.length < Math.min(SHORTEST_ROUTE_SHARE * size, 8 + size / 8) * size)
      return null
    const spare = () => (method === 'random' ? random.pick([STRAIGHT, BEND]) : GAP)
    const tiles = routeShapes(blank, route).map((shape) => (shape ? tileOf(shape) : spare()))
    const board = { ...blank, tiles: tiles.join('') }
    if (method === 'random') return scrambled(board, random)
    return withDecoys(board, route, cellsOf(board), difficulty, random, budget)
  },
}
