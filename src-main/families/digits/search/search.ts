import { bitsOf, countBits, lowestBit } from '@shared/base/bits'
import type { DigitBoard, WholeBoard } from '@shared/families/digits/board'
import type { Budget } from '@main/solving/budget'
import { GuessingSearch } from '@main/solving/guessing'
import type { Visit } from '@main/solving/model'
import { propagatorOf } from '@main/solving/propagators'
import { groupsOf, layoutOf } from '../layout'
import { searchBands, suitsBands } from './bands'
import { cagePropagators, countingPropagators } from './cage-propagators'
import { Candidates } from './candidates'
import { Impacts } from './impacts'
import { KillerCandidates, suitsKiller } from './killer'

export interface DigitSearchOptions {
  /** The digits open to each cell, with bit d for digit d. Givens apply as well. */
  candidates?: ArrayLike<number>
  /** Numbers in [0, 1), which shuffle the order in which digits are tried. */
  random?: () => number
}

const STEPS_PER_WORK = 250
/** The dead ends allowed before the first restart, which brings in the counting arguments. */
const FIRST_RUN = 40

/** A digit with two places is this much better a guess than its cells' blame alone says. */
const TWO_PLACE_BONUS = 1.5

/** The same for a digit that some rule turns on, however many places it has. */
const KEY_DIGIT_BONUS = 8

/** Clause learning is slow at arithmetic, so a board with cages is handed over late. */
export const digitPatience = (board: DigitBoard): number =>
  suitsBands(board) ? 20_000 : (board.cages.length > 0 ? 2000 : 300) * board.size ** 3

/** Whether the rules only say that cells differ, so that the digits are no more than labels. */
export const hasOnlyLabels = (board: DigitBoard): boolean =>
  board.cages.length === 0 && layoutOf(board).primitives.length === 0

type Rules = Pick<KillerCandidates, 'keep' | 'settle' | 'steps' | 'culprits'>

/** A guess is a digit for a cell, at 32 × cell + digit. */
class Search extends GuessingSearch {
  private readonly area: number
  /** The digit that each cell last had, as a mask. */
  private readonly lastDigits: Int32Array
  /** Whether the last refusal left its cell with nothing. */
  private isStuck = false
  private rules: Rules
  /** Kept in the long search of a killer, where a cell's number of digits says little. */
  private impacts?: Impacts
  private readonly keyDigits: number[]

  constructor(
    private readonly candidates: Candidates,
    budget: Budget,
    visit: Visit,
    private readonly canSwapDigits: boolean,
    private readonly random?: () => number,
  ) {
    const area = candidates.layout.size ** 2
    super(candidates.masks, area, budget, visit)
    this.area = area
    this.rules = candidates
    this.lastDigits = new Int32Array(area)
    this.keyDigits = bitsOf(
      candidates.layout.primitives.reduce(
        (all, each) => all | (each.type === 'cases' ? (each.keyValues ?? 0) : 0),
        0,
      ),
    )
  }

  protected settle(): boolean {
    const { rules } = this
    const isAlive = !this.isStuck && rules.settle()
    this.isStuck = false
    this.budget.spend(1 + Math.floor((rules.steps + this.area) / STEPS_PER_WORK))
    rules.steps = 0
    this.impacts?.noteOutcome(isAlive)
    return isAlive
  }

  /** For between two runs, when the state is settled. */
  becomeLong(): void {
    this.isLong = true
    const { board, masks } = this.candidates
    if (!suitsKiller(board)) return
    this.rules = new KillerCandidates(board, masks)
    this.impacts = new Impacts(masks, this.area)
  }

  protected blameCulprits(weight: number): void {
    const { culprits } = this.rules
    const share = weight / Math.sqrt(culprits.length)
    for (let i = 0; i < culprits.length; i++) this.blame[culprits[i]] += share
  }

  protected nextGuess(): number {
    const cell = this.cellToGuess()
    if (cell < 0) return -1
    const key = this.isLong ? this.keyDigitGuess(cell) : -1
    if (key >= 0) return key
    const better = this.isLong && !this.impacts ? this.twoPlaceGuess(cell) : -1
    this.choices = better >= 0 ? 2 : countBits(this.candidates.masks[cell])
    return better >= 0 ? better : 32 * cell + lowestBit(this.digitToTry(cell))
  }

  protected take(guess: number): void {
    this.impacts?.noteGuess(guess)
    this.rules.keep(guess >> 5, 1 << (guess & 31))
  }

  protected refuse(guess: number): void {
    const digit = 1 << (guess & 31)
    const isRefuted = this.canSwapDigits && !this.first
    if (!this.rules.keep(guess >> 5, ~(isRefuted ? this.twinsOf(digit) : digit)))
      this.isStuck = true
  }

  protected solution(): number[] {
    return this.candidates.digits()
  }

  /** The digits that no cell tells apart from this one. Where it has failed, so would they. */
  private twinsOf(digit: number): number {
    const { masks } = this.candidates
    let twins = ~0
    for (let cell = 0; cell < this.area && twins !== digit; cell++)
      twins &= masks[cell] & digit ? masks[cell] : ~masks[cell]
    return twins
  }

  /** A place of a key digit in some house, if that beats guessing at the cell. Otherwise -1. */
  private keyDigitGuess(cell: number): number {
    const { blame } = this
    const { masks, layout } = this.candidates
    let bestScore = blame[cell] / countBits(masks[cell])
    let best = -1
    for (const digit of this.keyDigits) {
      for (const house of layout.houses) {
        let places = 0
        let total = 0
        let top = -1
        for (const place of house) {
          if (((masks[place] >> digit) & 1) === 0) continue
          places++
          total += blame[place]
          if (top < 0 || blame[place] > blame[top]) top = place
        }
        const score = (KEY_DIGIT_BONUS * total) / places ** 2
        if (places === 1 || score <= bestScore) continue
        bestScore = score
        best = 32 * top + digit
        this.choices = places
      }
    }
    return best
  }

  /** A place of a digit that has two in a house, if that beats guessing at the cell. Otherwise -1. */
  private twoPlaceGuess(cell: number): number {
    const { blame } = this
    const { masks, layout } = this.candidates
    if (countBits(masks[cell]) === 2) return -1
    let bestScore = blame[cell] / countBits(masks[cell])
    let best = -1
    for (const house of layout.houses) {
      let once = 0
      let twice = 0
      let thrice = 0
      for (let i = 0; i < house.length; i++) {
        thrice |= twice & masks[house[i]]
        twice |= once & masks[house[i]]
        once |= masks[house[i]]
      }
      for (let digits = twice & ~thrice; digits !== 0; digits &= digits - 1) {
        let first = 0
        let last = house.length - 1
        while ((masks[house[first]] & digits & -digits) === 0) first++
        while ((masks[house[last]] & digits & -digits) === 0) last--
        const score = (TWO_PLACE_BONUS * (blame[house[first]] + blame[house[last]])) / 4
        if (score <= bestScore) continue
        bestScore = score
        best =
          32 * house[blame[house[first]] > blame[house[last]] ? first : last] + lowestBit(digits)
      }
    }
    return best
  }

  /** The unsolved cell with the most blame for the cost of trying its digits, or -1. */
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
      const cost = this.impacts?.costOf(cell) ?? countBits(mask) - (this.isLong ? 0 : 1)
      const score = this.blame[cell] / cost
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

  const candidates = new Candidates(board, budget)
  for (const rule of cagePropagators(board, candidates, budget)) candidates.add(rule)
  const { primitives, domain } = candidates.layout
  for (const primitive of primitives) {
    budget.checkClock()
    candidates.add(propagatorOf(primitive, domain))
  }
  for (let cell = 0; cell < size * size; cell++) {
    if (givens[cell] && !candidates.keep(cell, 1 << givens[cell])) return
    if (open && !candidates.keep(cell, open[cell])) return
  }
  const search = new Search(candidates, budget, visit, !random && hasOnlyLabels(board), random)
  // On a large board, the counting arguments take as long to set up as many more dead ends.
  if (search.run(Math.max(FIRST_RUN, (size ** 2) >> 1))) return
  for (const rule of countingPropagators(board, candidates.layout, budget))
    candidates.addOptional(rule)
  if (!random || board.constraints.length > 0) search.becomeLong()
  search.runToEnd(FIRST_RUN)
}
