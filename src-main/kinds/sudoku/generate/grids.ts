import { flood, neighbourTable, square } from '@shared/base/grid'
import { filled, range } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { renumbered } from '@shared/board/regions'
import { usualBoxes } from '@shared/board/boxes'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { searchDigits } from '@main/families/digits/search/search'
import type { Budget } from '@main/solving/budget'

// A grid here is a puzzle with every digit given.

const EXCHANGES_PER_CELL = 12

const boxHeight = (size: number): number => size / usualBoxes(size).indexOf(1)

export const hasBoxes = (size: number): boolean => boxHeight(size) > 1

/** One solution, picked at random, or null if none turned up soon. */
function randomFilling(draft: Sudoku, random: Random, budget: Budget): Sudoku | null {
  let filling: Sudoku | null = null
  const visit = (givens: number[]) => {
    filling = { ...draft, givens }
    return false
  }
  budget.attempt({ work: draft.size ** 4 }, (share) =>
    searchDigits(sudokuBoard(draft), share, visit, { random: random.next }),
  )
  return filling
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

/** Compact regions for any size: bands of about √size rows, each cut up column by column. */
function blockRegions(size: number): number[] {
  const bands = Math.round(Math.sqrt(size))
  const regions = filled(size * size, 0)
  for (let band = 0, laid = 0; band < bands; band++) {
    const [top, bottom] = [band, band + 1].map((edge) => Math.round((edge * size) / bands))
    for (let column = 0; column < size; column++) {
      for (let row = top; row < bottom; row++)
        regions[row * size + column] = Math.floor(laid++ / size)
    }
  }
  return regions
}

/** Exchanges cells between neighbouring regions, keeping each in one piece and not too stringy. */
function reshaped(start: readonly number[], random: Random, budget: Budget): number[] {
  const regions = [...start]
  const size = Math.sqrt(regions.length)
  const grid = square(size)
  const neighbours = neighbourTable(grid)
  const members = range(size).map((region) =>
    range(regions.length).filter((cell) => regions[cell] === region),
  )
  // A region with no 2×2 block has size − 1 joins between its cells.
  const fewestJoins = size - 1 + Math.floor((size - 3) / 3)
  const touches = (cell: number, region: number) =>
    neighbours[cell].filter((next) => regions[next] === region).length
  const isShapely = (region: number) =>
    members[region].reduce((ends, cell) => ends + touches(cell, region), 0) >= 2 * fewestJoins &&
    flood(grid, members[region][0], (cell) => regions[cell] === region).length === size
  const exchange = (a: number, b: number) => {
    const [first, second] = [regions[a], regions[b]]
    members[first][members[first].indexOf(a)] = b
    members[second][members[second].indexOf(b)] = a
    regions[a] = second
    regions[b] = first
  }
  for (let tries = EXCHANGES_PER_CELL * regions.length; tries > 0; tries--) {
    budget.spend(3)
    const a = random.below(regions.length)
    const [own, other] = [regions[a], regions[random.pick(neighbours[a])]]
    if (own === other) continue
    const candidates = members[other].filter((b) => touches(b, own) > 0)
    if (candidates.length === 0) continue
    const b = random.pick(candidates)
    exchange(a, b)
    if (!isShapely(own) || !isShapely(other)) exchange(a, b)
  }
  return regions
}

/** True if at most a quarter of the regions are plain rectangles. */
function looksIrregular(size: number, regions: readonly number[]): boolean {
  const span = (lines: number[]) => Math.max(...lines) - Math.min(...lines) + 1
  const rectangles = range(size).filter((region) => {
    const cells = range(regions.length).filter((cell) => regions[cell] === region)
    const rows = cells.map((cell) => Math.floor(cell / size))
    return span(rows) * span(cells.map((cell) => cell % size)) === size
  })
  return rectangles.length <= size / 4
}

/** Null if the regions drawn were dull, or were not filled soon. */
export function jigsawGrid(size: number, random: Random, budget: Budget): Sudoku | null {
  const regions = reshaped(blockRegions(size), random, budget)
  if (!looksIrregular(size, regions)) return null
  return randomFilling({ ...blank(size), regions: renumbered(regions) }, random, budget)
}
