import { digitClashes } from '@shared/kinds/digits/board'
import { cageIndexes } from '@shared/kinds/digits/cages'
import type { Solution } from '@shared/kinds/kind'
import { isJigsaw, sudokuBoard } from '@shared/kinds/sudoku/rules'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { distinct, range, sum } from '@shared/lists'
import type { Difficulty } from '@shared/logic'
import { isSolved } from '@shared/puzzle'
import { unpaintedCells } from '@shared/regions'
import { withCages } from '../digits/cage-edits'
import { randomDigits } from '../digits/explaining'
import { coverCells, DigitMender } from '../digits/mending'
import type { Brief, KindMender } from '../mender'
import { Painting } from '../painting'
import { repainted, repaintings, takersOf } from '../repainting'
import { provedVerdict } from '../solutions'
import { dug } from './dig'
import { sudokuExplainer } from './explainer'
import { relaid, type Jigsaw } from './jigsaw-mending'
import { killerPlan, type KillerCage } from './killer-generator'

/** A killer that has no givens would rather stay that way. */
const FIRST_GIVEN_WEIGHT = 1.5

const digits = new DigitMender<KillerCage, Sudoku>({
  board: sudokuBoard,
  explainer: sudokuExplainer,
  clues: (_, cells, held) =>
    distinct(held).length === held.length ? [{ cells, target: sum(held) }] : [],
  label: ({ target }) => String(target ?? ''),
  givenWeight: ({ cages, givens }) =>
    cages?.length && !givens.some(Boolean) ? FIRST_GIVEN_WEIGHT : 1,
})

const hasOwnRegions = (puzzle: Sudoku): puzzle is Jigsaw => isJigsaw(puzzle)

const bare = ({ cages, ...puzzle }: Sudoku): Sudoku => ({
  ...puzzle,
  givens: puzzle.givens.map(() => 0),
})

/** A solution in which no cage repeats a digit, even one that has no clue yet. */
function answerFor(puzzle: Sudoku, { pinned, random, budget }: Brief): Solution | null {
  const board = sudokuBoard(puzzle)
  const clueless = (puzzle.cages ?? []).filter(({ target }) => target === null)
  const units = [
    ...board.units,
    ...clueless.map(({ cells }) => ({ type: 'region' as const, name: 'a cage', cells })),
  ]
  const strict = clueless.length > 0 ? { ...board, units } : board
  budget.spend(board.givens.length ** 2 / 16)
  if (digitClashes(strict, pinned ?? board.givens).length > 0) return null
  return pinned ?? randomDigits(strict, random, budget) ?? null
}

/** A jigsaw's regions, finished or mended so that `kept` of the board still has an answer. */
function laidOut(puzzle: Sudoku, kept: (board: Sudoku) => Sudoku, brief: Brief): Sudoku | null {
  if (!hasOwnRegions(puzzle)) return puzzle
  const fits = (board: Sudoku) => answerFor(kept(board), brief) !== null
  return relaid(puzzle, brief.pinned ?? puzzle.givens, fits, brief)
}

/** A killer gets cages where it has room for them, and any other board gets givens. */
function withClues(puzzle: Sudoku, answer: Solution, brief: Brief, difficulty?: Difficulty) {
  const { size, givens, cages = [] } = puzzle
  const { locked, random, budget } = brief
  const uncaged = unpaintedCells(cageIndexes(size, cages)).filter((cell) => !locked.has(cell))
  if (cages.length > 0 && uncaged.length > 0) {
    const plan = killerPlan(puzzle, answer, difficulty)
    return withCages(puzzle, [], coverCells(plan, uncaged, brief, difficulty))
  }
  if (!difficulty && provedVerdict(puzzle, budget) === 'unique') return puzzle
  const grid = {
    ...puzzle,
    givens: givens.map((digit, cell) => (locked.has(cell) ? digit : answer[cell])),
  }
  const orbits = range(givens.length).flatMap((cell) =>
    givens[cell] || locked.has(cell) ? [] : [[cell]],
  )
  return dug(grid, orbits, difficulty, random, budget)
}

/** Moving a cell can help only a region that is too large, or one that is too small. */
function regionStrokes(puzzle: Sudoku): (cell: number) => Sudoku[] {
  if (!hasOwnRegions(puzzle)) return () => []
  const painting = new Painting(puzzle)
  return (cell) =>
    takersOf(painting, cell)
      .filter((region) => painting.area(region) < puzzle.size)
      .map((region) => repainted(puzzle, [cell], region))
}

export const sudokuMender: KindMender<Sudoku> = {
  ...digits.shared,
  undrawn: ({ regions = [] }) => unpaintedCells(regions),
  changes: (before, after) => [...repaintings(before, after), ...digits.changes(before, after)],

  allows(puzzle, answer) {
    const unpainted = { ...puzzle, regions: puzzle.givens.map(() => null) }
    return isSolved(bare(isJigsaw(puzzle) ? unpainted : puzzle), answer)
  },

  strokes(puzzle) {
    const [ofRegions, ofDigits] = [regionStrokes(puzzle), digits.strokes(puzzle)]
    return (cell, budget) => [...ofRegions(cell), ...ofDigits(cell, budget)]
  },

  approach(puzzle, brief) {
    const board = laidOut(puzzle, bare, brief)
    return board && digits.approach(board, brief)
  },

  complete(puzzle, brief, difficulty) {
    const painted = range(puzzle.givens.length).filter((cell) => puzzle.regions?.[cell] !== null)
    const locked = new Set([...brief.locked, ...painted])
    const board = laidOut(puzzle, (whole) => whole, { ...brief, locked })
    const answer = board && answerFor(board, brief)
    return answer && withClues(digits.clued(board, answer), answer, brief, difficulty)
  },
}
