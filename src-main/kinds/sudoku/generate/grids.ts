import { filled, range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { usualBoxes } from '@shared/board/boxes'
import { renumbered, regionCells } from '@shared/board/regions'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { randomDigits } from '@main/families/digits/explainer'
import type { Budget } from '@main/solving/budget'
import { relaid, type Jigsaw } from './jigsaw'

// A grid here is a puzzle with every digit given.

const boxHeight = (size: number): number => size / usualBoxes(size).indexOf(1)

export const hasBoxes = (size: number): boolean => boxHeight(size) > 1

/** One solution, picked at random, or null if none turned up soon. */
function randomFilling(draft: Sudoku, random: Random, budget: Budget): Sudoku | null {
  const givens = budget.attempt({ work: draft.size ** 4 }, (share) =>
    randomDigits(sudokuBoard(draft), random, share),
  )
  return givens ? { ...draft, givens: [...givens] } : null
}

const blank = (size: number): Sudoku => ({ kind: 'sudoku', size, givens: filled(size * size, 0) })

/** Relabels the digits, reorders bands, stacks and the lines in them, and may transpose. */
export function shuffledGrid({ size, givens }: Sudoku, random: Random): Sudoku {
  const height = boxHeight(size)
  const width = size / height
  const order = (span: number) =>
    random.shuffled(range(size / span)).flatMap((band) => random.shuffled(range(span, band * span)))
  const [rows, columns] = [order(height), order(width)]
  const labels = random.shuffled(range(size, 1))
  const [down, across] = height === width && random.chance(0.5) ? [1, size] : [size, 1]
  const shuffled = givens.map((_, cell) => {
    const source = rows[Math.floor(cell / size)] * down + columns[cell % size] * across
    return labels[givens[source] - 1]
  })
  return { kind: 'sudoku', size, givens: shuffled }
}

/** The search goes through cells in a fixed order, and shuffling removes any trace of that. */
export function classicGrid(size: number, random: Random, budget: Budget): Sudoku {
  for (;;) {
    const grid = randomFilling(blank(size), random, budget)
    if (grid) return shuffledGrid(grid, random)
  }
}

/** True if at most a quarter of the regions are plain rectangles. */
function looksIrregular({ size, regions }: Jigsaw): boolean {
  const span = (lines: number[]) => Math.max(...lines) - Math.min(...lines) + 1
  const isRectangle = (cells: number[]) =>
    span(cells.map((cell) => Math.floor(cell / size))) * span(cells.map((cell) => cell % size)) ===
    size
  return [...regionCells(regions).values()].filter(isRectangle).length <= size / 4
}

/** Null if the regions drawn were dull, or were not filled soon. */
export function jigsawGrid(size: number, random: Random, budget: Budget): Sudoku | null {
  const unpainted = { ...blank(size), regions: filled(size * size, null) }
  const context = { locked: new Set<number>(), random, budget }
  const board = relaid(unpainted, unpainted.givens, looksIrregular, context)
  return board && randomFilling({ ...board, regions: renumbered(board.regions) }, random, budget)
}
