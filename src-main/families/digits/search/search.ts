import type { DigitBoard, WholeBoard } from '@shared/families/digits/board'
import type { Budget } from '@main/solving/budget'
import type { Visit } from '@main/solving/model'
import { groupsOf, layoutOf } from '../layout'
import { searchBands, suitsBands } from './bands'
import { DigitGuesser } from './guesser'
import { DigitRules } from './rules'

export interface DigitSearchOptions {
  /** The digits open to each cell, with bit d for digit d. Givens apply as well. */
  candidates?: ArrayLike<number>
  /** Numbers in [0, 1), which shuffle the order in which digits are tried. */
  random?: () => number
}

/** The dead ends allowed before the first restart, which brings in the counting arguments. */
const FIRST_RUN = 40
/** So many more runs, each longer by half, come before sums are combined. */
const EARLY_RUNS = 4
/** The dead ends by which an early run may overstay while it is getting on. */
const EARLY_GRACE = 500

/** Clause learning is slow at arithmetic, so a board with cages is handed over late. */
export const digitPatience = (board: DigitBoard): number =>
  suitsBands(board) ? 20_000 : (board.cages.length > 0 ? 2000 : 300) * board.size ** 3

/** Whether the rules only say that cells differ, so that the digits are no more than labels. */
export const hasOnlyLabels = (board: DigitBoard): boolean =>
  board.cages.length === 0 && layoutOf(board).primitives.length === 0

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

  const rules = new DigitRules(board, budget)
  const { candidates } = rules
  candidates.add(rules.needed())
  for (let cell = 0; cell < size * size; cell++) {
    if (givens[cell] && !candidates.keep(cell, 1 << givens[cell])) return
    if (open && !candidates.keep(cell, open[cell])) return
  }
  const canSwapDigits = !random && hasOnlyLabels(board)
  const search = new DigitGuesser(candidates, layoutOf(board), budget, visit, canSwapDigits, random)
  // On a large board, the counting arguments take as long to set up as many more dead ends.
  let deadEnds = Math.max(FIRST_RUN, (size ** 2) >> 1)
  if (search.run(deadEnds)) return
  candidates.add([], rules.counted())
  if (!random || board.constraints.length > 0) search.becomeLong()
  for (let run = 0; run < EARLY_RUNS; run++) if (search.run((deadEnds *= 1.5), EARLY_GRACE)) return
  candidates.add([], rules.combined())
  search.runToEnd(deadEnds)
}
