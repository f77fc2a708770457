import { countBits, hasBit, lowestBit } from '@shared/base/bits'
import type { Queens } from '@shared/kinds/queens/schema'
import type { Encoding } from '@main/engines/encoding'
import type { Budget } from '@main/solving/budget'
import { GuessingSearch } from '@main/solving/guessing'
import type { Visit } from '@main/solving/model'
import { COLUMNS, OpenCells, REGIONS, ROWS } from './open-cells'

/** The dead ends allowed before the first restart. */
const FIRST_RUN = 50
/** Work for each cell, after which clause learning takes over. */
const PATIENCE = 20

const board = new OpenCells()

const suspect = (family: number, index: number) => 32 * (family - ROWS) + index

/** One-star search. A guess is a queen, at 32 × row + column. */
class QueensSearch extends GuessingSearch {
  protected settle(): boolean {
    board.passes = 0
    const isAlive = board.settle()
    this.budget.spend(1 + board.passes)
    return isAlive
  }

  protected blameCulprits(weight: number): void {
    const share = weight / Math.sqrt(countBits(board.guilty))
    for (let units = board.guilty; units; units &= units - 1) {
      this.blame[suspect(board.guiltyFamily, lowestBit(units))] += share
    }
  }

  /** A cell of the unit with the most blame for its number of cells. */
  protected nextGuess(): number {
    const { state, regionCount, painted } = board
    if (state[ROWS] === 0) return -1
    let bestScore = 0
    let rows = 0
    let columns = -1
    let bestRegion = -1
    let once = 0
    let twice = 0
    let thrice = 0
    let often = 0
    for (let left = state[ROWS]; left; left &= left - 1) {
      const row = lowestBit(left)
      often |= thrice & state[row]
      thrice |= twice & state[row]
      twice |= once & state[row]
      once |= state[row]
      const score = this.blame[suspect(ROWS, row)] / (countBits(state[row]) - 1)
      if (score <= bestScore) continue
      bestScore = score
      rows = 1 << row
    }
    for (let left = once & ~often; left; left &= left - 1) {
      const column = lowestBit(left)
      const score = this.blame[suspect(COLUMNS, column)] / (hasBit(thrice, column) ? 2 : 1)
      if (score <= bestScore) continue
      bestScore = score
      rows = state[ROWS]
      columns = 1 << column
    }
    for (let left = state[REGIONS] & ((1 << painted) - 1); left; left &= left - 1) {
      const region = lowestBit(left)
      const score = this.blame[suspect(REGIONS, region)] / (regionCount[region] - 1)
      if (score < bestScore) continue
      bestScore = score
      rows = board.regionRows[region]
      bestRegion = region
    }
    return cellAmong(rows, columns, bestRegion)
  }

  protected take(guess: number): void {
    board.place(guess >> 5, guess & 31)
  }

  protected refuse(guess: number): void {
    board.state[guess >> 5] &= ~(1 << (guess & 31))
  }

  protected solution(): number[] {
    const { size, queenColumn } = board
    const queens: number[] = []
    for (let row = 0; row < size; row++) queens.push(row * size + queenColumn[row])
    return queens
  }
}

/** An open cell of these rows, in the region or else the columns. One that had a queen is best. */
function cellAmong(rows: number, columns: number, region: number): number {
  let guess = -1
  for (; rows; rows &= rows - 1) {
    const row = lowestBit(rows)
    const open = region < 0 ? board.state[row] & columns : board.inRow(region, row)
    if (hasBit(open, board.queenColumn[row])) return 32 * row + board.queenColumn[row]
    if (open && guess < 0) guess = 32 * row + lowestBit(open)
  }
  return guess
}

/** Visits every solution once, until told to stop. `visit` must not start another search. */
export function searchQueens(puzzle: Queens, budget: Budget, visit: Visit): void {
  if (!board.load(puzzle)) return
  new QueensSearch(board.state, suspect(REGIONS, 32), budget, visit).runToEnd(FIRST_RUN)
}

export const queensFastPath = (puzzle: Queens): Encoding['fastPath'] => ({
  search: (budget, visit) => searchQueens(puzzle, budget, visit),
  patience: PATIENCE * puzzle.regions.length,
})
