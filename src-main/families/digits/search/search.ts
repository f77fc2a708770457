import { bitsOf, countBits, lowestBit } from '@shared/base/bits'
import type { DigitBoard, WholeBoard } from '@shared/families/digits/board'
import type { Budget } from '@main/solving/budget'
import { GuessingSearch } from '@main/solving/guessing'
import type { Visit } from '@main/solving/model'
import { propagatorOf } from '@main/solving/propagators'
import { groupsOf } from '../layout'
import { searchBands, suitsBands } from './bands'
import { cagePropagators, countingPropagators } from './cage-propagators'
import { Candidates } from './candidates'

export interface DigitSearchOptions {
  /** The digits open to each cell, with bit d for digit d. Givens apply as well. */
  candidates?: ArrayLike<number>
  /** Numbers in [0, 1), which shuffle the order in which digits are tried. */
  random?: () => number
}

const STEPS_PER_WORK = 250
/** The dead ends allowed before the first restart, which brings in the counting arguments. */
const FIRST_RUN = 40

/** Clause learning is slow at arithmetic, so a board with cages is handed over late. */
export const digitPatience = (board: DigitBoard): number =>
  suitsBands(board) ? 20_000 : (board.cages.length > 0 ? 2000 : 300) * board.size ** 3

/** A guess is a digit for a cell, at 32 × cell + digit. */
class Search extends GuessingSearch {
  private readonly area: number
  /** The digit that each cell last had, as a mask. */
  private readonly lastDigits: Int32Array

  constructor(
    private readonly candidates: Candidates,
    budget: Budget,
    visit: Visit,
    private readonly random?: () => number,
  ) {
    const area = candidates.layout.size ** 2
    super(candidates.masks, area, budget, visit)
    this.area = area
    this.lastDigits = new Int32Array(area)
  }

  protected settle(): boolean {
    const { candidates } = this
    const isAlive = candidates.settle()
    this.budget.spend(1 + Math.floor((candidates.steps + this.area) / STEPS_PER_WORK))
    candidates.steps = 0
    return isAlive
  }

  protected blameCulprits(weight: number): void {
    const { culprits } = this.candidates
    const share = weight / Math.sqrt(culprits.length)
    for (let i = 0; i < culprits.length; i++) this.blame[culprits[i]] += share
  }

  protected nextGuess(): number {
    const cell = this.cellToGuess()
    return cell < 0 ? -1 : 32 * cell + lowestBit(this.digitToTry(cell))
  }

  protected take(guess: number): void {
    this.candidates.keep(guess >> 5, 1 << (guess & 31))
  }

  protected refuse(guess: number): void {
    this.candidates.keep(guess >> 5, ~(1 << (guess & 31)))
  }

  protected solution(): number[] {
    return this.candidates.digits()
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
  board: WholeBoard,
  budget: Budget,
  visit: Visit,
  { candidates: open, random }: DigitSearchOptions = {},
): void {
  const { size, givens } = board
  if (!open && !random && suitsBands(board)) return searchBands(givens, budget, visit)
  if (groupsOf(board).some(({ cells }) => cells.length > size)) return

  const candidates = new Candidates(board)
  for (const rule of cagePropagators(board, candidates, budget)) candidates.add(rule)
  const { primitives, domain } = candidates.layout
  for (const primitive of primitives) candidates.add(propagatorOf(primitive, domain))
  for (let cell = 0; cell < size * size; cell++) {
    if (givens[cell] && !candidates.keep(cell, 1 << givens[cell])) return
    if (open && !candidates.keep(cell, open[cell])) return
  }
  const search = new Search(candidates, budget, visit, random)
  // On a large board, the counting arguments take as long to set up as many more dead ends.
  if (search.run(Math.max(FIRST_RUN, (size ** 2) >> 1))) return
  for (const rule of countingPropagators(board, candidates.layout, budget))
    candidates.addOptional(rule)
  search.runToEnd(FIRST_RUN)
}
