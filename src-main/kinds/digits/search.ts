import { bitsOf, countBits } from '@shared/bits'
import type { DigitBoard } from '@shared/kinds/digits/board'
import { sameList } from '@shared/lists'
import type { Budget } from '../../solving/budget'
import type { Visit } from '../../solving/model'
import { searchBands, suitsBands } from '../sudoku/bands'
import { Candidates } from './candidates'
import { clueRules, countingRules } from './reasoning'

export interface DigitSearchOptions {
  /** The digits open to each cell, with bit d for digit d. Givens apply as well. */
  candidates?: ArrayLike<number>
  /** Numbers in [0, 1), which shuffle the order in which digits are tried. */
  random?: () => number
}

const STEPS_PER_WORK = 250
/** The dead ends allowed before the first restart, which brings in the counting arguments. */
const FIRST_RUN = 40
const RUN_GROWTH = 1.3
/** Each dead end counts this much more than the last, so that old ones fade. */
const BLAME_GROWTH = 1.02
const MOST_BLAME = 1e100

export const digitPatience = (board: DigitBoard): number =>
  suitsBands(board) ? 20_000 : 300 * board.size ** 3

/** Depth-first search that guesses where dead ends have been, and restarts while it is stuck. */
class Search {
  private readonly area: number
  /** The masks as they were before each open guess. */
  private readonly saved: Int32Array[] = []
  private readonly guessedCells: number[] = []
  private readonly guessedDigits: number[] = []
  private readonly blame: Float64Array
  private nextBlame = 1
  /** The digit that each cell last had, as a mask. */
  private readonly lastDigits: Int32Array
  private first?: number[]
  private isPastSecond = false

  constructor(
    private readonly candidates: Candidates,
    private readonly budget: Budget,
    private readonly visit: Visit,
    private readonly random?: () => number,
  ) {
    this.area = candidates.layout.size ** 2
    this.blame = new Float64Array(this.area).fill(1)
    this.lastDigits = new Int32Array(this.area)
  }

  /** True if the search is over, and false if it met too many dead ends and went back to the top. */
  run(deadEnds: number): boolean {
    const { candidates, saved, guessedCells, guessedDigits } = this
    const { masks } = candidates
    for (let depth = 0; ;) {
      const isAlive = candidates.settle()
      this.budget.spend(1 + Math.floor((candidates.steps + this.area) / STEPS_PER_WORK))
      candidates.steps = 0
      const cell = isAlive ? this.cellToGuess() : -1
      if (cell >= 0) {
        ;(saved[depth] ??= new Int32Array(masks.length)).set(masks)
        guessedCells[depth] = cell
        guessedDigits[depth] = this.digitToTry(cell)
        candidates.keep(cell, guessedDigits[depth++])
        continue
      }
      if (!isAlive) this.blameCulprits()
      else if (!this.report(candidates.digits())) return true
      if (depth === 0) return true
      // After a second solution, a restart would have too many repeats to watch for.
      if (!isAlive && --deadEnds < 0 && !this.isPastSecond) {
        masks.set(saved[0])
        return false
      }
      masks.set(saved[--depth])
      candidates.keep(guessedCells[depth], ~guessedDigits[depth])
    }
  }

  private report(solution: number[]): boolean {
    if (this.first && sameList(this.first, solution)) return true
    if (this.first) this.isPastSecond = true
    else this.first = [...solution]
    return this.visit(solution)
  }

  private blameCulprits(): void {
    const { blame } = this
    const { culprits } = this.candidates
    const share = this.nextBlame / Math.sqrt(culprits.length)
    for (let i = 0; i < culprits.length; i++) blame[culprits[i]] += share
    this.nextBlame *= BLAME_GROWTH
    if (this.nextBlame < MOST_BLAME) return
    for (let cell = 0; cell < this.area; cell++) blame[cell] = blame[cell] / MOST_BLAME + 1e-9
    this.nextBlame = 1
  }

  /** The unsolved cell with the most blame for its number of digits, or -1. */
  private cellToGuess(): number {
    const { masks } = this.candidates
    let best = -1
    let bestScore = 0
    for (let cell = 0; cell < this.area; cell++) {
      const mask = masks[cell]
      if ((mask & (mask - 1)) === 0) {
        this.lastDigits[cell] = mask
        continue
      }
      const score = this.blame[cell] / (countBits(mask) - 1)
      if (score <= bestScore) continue
      bestScore = score
      best = cell
    }
    return best
  }

  private digitToTry(cell: number): number {
    const mask = this.candidates.masks[cell]
    if ((mask & this.lastDigits[cell]) !== 0) return this.lastDigits[cell]
    if (!this.random) return mask & -mask
    const digits = bitsOf(mask)
    return 1 << digits[Math.floor(this.random() * digits.length)]
  }
}

/** Visits every solution once, until told to stop. `visit` must not start another search. */
export function searchDigits(
  board: DigitBoard,
  budget: Budget,
  visit: Visit,
  { candidates: open, random }: DigitSearchOptions = {},
): void {
  const { size, givens, units, clues } = board
  if (!open && !random && suitsBands(board)) return searchBands(givens, budget, visit)
  const isOverfull = ({ cells }: { cells: readonly number[] }) => cells.length > size
  if (units.some(isOverfull) || clues.some((clue) => clue.distinct && isOverfull(clue))) return

  const candidates = new Candidates(board)
  for (const rule of clueRules(board, candidates, budget)) candidates.add(rule)
  for (let cell = 0; cell < size * size; cell++) {
    if (givens[cell] && !candidates.keep(cell, 1 << givens[cell])) return
    if (open && !candidates.keep(cell, open[cell])) return
  }
  const search = new Search(candidates, budget, visit, random)
  if (search.run(FIRST_RUN)) return
  for (const rule of countingRules(board, candidates.layout, budget)) candidates.add(rule)
  let deadEnds = FIRST_RUN
  while (!search.run(deadEnds)) deadEnds *= RUN_GROWTH
}
