import { cellBeyond, cellsOf, SIDES, type Grid, type Side } from '@shared/base/grid'
import { filled } from '@shared/base/lists'
import { Random } from '@shared/base/random'
import type { Solution, Values } from '@shared/board/values'
import { BEND, STRAIGHT, type End, type Pipes } from './schema'

/** A cell's value when the route does not use it. */
export const UNUSED = 0

/** The sides that each shape joins. A shape's index is the value of a cell that holds it. */
export const SHAPES: readonly (readonly Side[])[] = [
  [],
  ['N', 'S'],
  ['E', 'W'],
  ['N', 'E'],
  ['E', 'S'],
  ['S', 'W'],
  ['W', 'N'],
]

const TILE_SHAPES: Record<string, number[] | undefined> = {
  [STRAIGHT]: [1, 2],
  [BEND]: [3, 4, 5, 6],
}

/** The shapes that a tile takes as it turns clockwise. */
export const shapesOf = (tile: string): readonly number[] => TILE_SHAPES[tile] ?? []

export const tileOf = (shape: number): string =>
  shapesOf(STRAIGHT).includes(shape) ? STRAIGHT : BEND

export const opposite = (side: Side): Side => SIDES[(SIDES.indexOf(side) + 2) % 4]

export const shapeJoining = (a: Side, b: Side): number =>
  a === b ? UNUSED : SHAPES.findIndex((sides) => sides.includes(a) && sides.includes(b))

export const sideTowards = (grid: Grid, from: number, to: number): Side =>
  SIDES.find((side) => cellBeyond(grid, from, side) === to) ?? 'N'

export function shownShape({ tiles, turns }: Pipes, cell: number): number {
  const shapes = shapesOf(tiles[cell])
  return shapes[(turns?.[cell] ?? 0) % shapes.length] ?? UNUSED
}

/** Lays tiles, turned so that they show these shapes. */
export function withShapes(puzzle: Pipes, shapes: [cell: number, shape: number][]): Pipes {
  const tiles = [...puzzle.tiles]
  const turns = puzzle.turns?.slice() ?? filled(tiles.length, 0)
  for (const [cell, shape] of shapes) {
    tiles[cell] = tileOf(shape)
    turns[cell] = shapesOf(tiles[cell]).indexOf(shape)
  }
  return { ...puzzle, tiles: tiles.join(''), turns }
}

export const shownShapes = (puzzle: Pipes): number[] =>
  cellsOf(puzzle).map((cell) => shownShape(puzzle, cell))

/** Turns every tile at random, but never into a solution. */
export function scrambled(puzzle: Pipes, random: Random): Pipes {
  const turns = [...puzzle.tiles].map((tile) => random.below(shapesOf(tile).length))
  const turned = { ...puzzle, turns }
  return flow(turned, shownShapes(turned)).arrives ? scrambled(puzzle, random) : turned
}

/** By chance, a quarter of the bends and half of the straights already lie the right way. */
const MOST_IN_PLACE = 2 / 3

/** Scrambles a board that shows all or most of its route, and always in the same way. */
export function concealed(puzzle: Pipes, route: Solution): Pipes {
  const shapes = routeShapes(puzzle, route)
  const givesAway = (board: Pipes) =>
    route.filter((cell) => shownShape(board, cell) === shapes[cell]).length >
    MOST_IN_PLACE * route.length
  const random = new Random(puzzle.tiles)
  let board = puzzle
  while (givesAway(board)) board = scrambled(puzzle, random)
  return board
}

export interface Passage {
  cell: number
  entry: Side
  exit: Side
}

export const passagesOf = (puzzle: Pipes, route: Solution): Passage[] =>
  route.map((cell, i) => ({
    cell,
    entry: i === 0 ? puzzle.source.side : sideTowards(puzzle, cell, route[i - 1]),
    exit: i === route.length - 1 ? puzzle.drain.side : sideTowards(puzzle, cell, route[i + 1]),
  }))

export function routeShapes(puzzle: Pipes, route: Solution): number[] {
  const shapes = filled(puzzle.tiles.length, UNUSED)
  for (const { cell, entry, exit } of passagesOf(puzzle, route))
    shapes[cell] = shapeJoining(entry, exit)
  return shapes
}

/** Follows the water for as long as the shapes join up, or once round a ring. */
export function flow(
  puzzle: Pipes,
  shapes: Values,
  start: End = puzzle.source,
): { wet: number[]; arrives: boolean } {
  const wet: number[] = []
  let cell: number | null = start.cell
  let entry = start.side
  while (cell !== null && SHAPES[shapes[cell]].includes(entry)) {
    wet.push(cell)
    const [first, second] = SHAPES[shapes[cell]]
    const exit = first === entry ? second : first
    if (cell === puzzle.drain.cell && exit === puzzle.drain.side) return { wet, arrives: true }
    cell = cellBeyond(puzzle, cell, exit)
    entry = opposite(exit)
    if (cell === start.cell) break
  }
  return { wet, arrives: false }
}
