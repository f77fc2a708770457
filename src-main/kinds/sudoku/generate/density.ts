import { cheapest, range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import type { Difficulty } from '@shared/puzzles/logic'
import { geometryOf } from '@main/families/digits/logic/geometry'
import type { Budget } from '@main/solving/budget'
import { isSoonProvedUnique, without } from './dig'
import { classicGrid, shuffledGrid } from './grids'

/** The most that each of the two passes may empty, as a share of all the cells. */
const SHARES: Record<Difficulty, [obvious: number, dense: number]> = {
  easy: [0.44, 0],
  medium: [0.8, 0.065],
  hard: [1, 0.13],
  extreme: [1, 0.195],
  insane: [1, 0.26],
}

export interface DensityRequest {
  size: number
  /** Names the shares. It is not the grade that the puzzle will get. */
  difficulty?: Difficulty
  /** A complete grid to shuffle. Without one, a random grid is used. */
  starter?: number[]
}

export function byDensity(
  { size, difficulty = 'easy', starter }: DensityRequest,
  random: Random,
  budget: Budget,
): { grid: Sudoku; puzzle: Sudoku } {
  const grid = starter
    ? shuffledGrid({ kind: 'sudoku', size, givens: starter }, random)
    : classicGrid(size, random, budget)
  const { peers } = geometryOf(sudokuBoard(grid))
  const cells = range(size * size)
  let [obviousLeft, denseLeft] = SHARES[difficulty].map((share) => Math.floor(share * cells.length))
  let puzzle = grid
  const digitsAround = (cell: number) =>
    peers.lists[cell].map((at) => puzzle.givens[at]).filter(Boolean)

  for (const cell of random.shuffled(cells)) {
    if (obviousLeft === 0) break
    if (new Set(digitsAround(cell)).size < size - 1) continue
    puzzle = without(puzzle, [cell])
    obviousLeft--
  }

  const untried = new Set(random.shuffled(cells).filter((cell) => puzzle.givens[cell]))
  while (denseLeft > 0) {
    const densest = cheapest(untried, (cell) => -digitsAround(cell).length)
    if (densest === undefined) break
    untried.delete(densest)
    const next = without(puzzle, [densest])
    if (!isSoonProvedUnique(next, budget)) continue
    puzzle = next
    denseLeft--
  }
  return { grid, puzzle }
}
