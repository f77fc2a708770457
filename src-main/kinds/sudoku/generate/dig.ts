import { hasOneBit } from '@shared/base/bits'
import type { Random } from '@shared/base/random'
import type { DigitBoard } from '@shared/families/digits/board'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import type { Demands } from '@shared/puzzles/demands'
import { rankOf, type Difficulty } from '@shared/puzzles/logic'
import { searchDigits } from '@main/families/digits/search/search'
import { logicFor } from '@main/interfaces/generator'
import type { Budget } from '@main/solving/budget'
import { solveByLogic, type Reasoner } from '@main/solving/reasoning'
import { coreReasoner } from '../logic/reasoner'
import { DIGGING, STEERING } from './limits'
import { steered } from './steering'

/** Cells that are given or blank together, which is how a symmetry is kept. */
export type Orbit = readonly number[]

/** The share of a full grid that can usually be taken with no second solution appearing. */
const SAFE_SHARE = 0.4

/** The share of cells that stay given, so that gentle puzzles look gentle. */
const easyShare = ({ size }: Sudoku) => 0.44 + Math.max(0, size - 9) / 100
const PLEASANT_SHARE = 0.36

export const withGivens = (
  puzzle: Sudoku,
  cells: Orbit,
  digitAt: (cell: number) => number,
): Sudoku => {
  const givens = [...puzzle.givens]
  for (const cell of cells) givens[cell] = digitAt(cell)
  return { ...puzzle, givens }
}

export const without = (puzzle: Sudoku, cells: Orbit): Sudoku => withGivens(puzzle, cells, () => 0)

/** The work that proves a board unique. Infinity if it is not, or if the proof is a long one. */
function proofWork(board: DigitBoard, budget: Budget): number {
  let solutions = 0
  budget.spend(board.size)
  return (
    budget.attempt({ work: DIGGING.proofWork }, (share) => {
      searchDigits(board, share, () => ++solutions < 2)
      return solutions === 1 ? share.spent : Infinity
    }) ?? Infinity
  )
}

export const isSoonProvedUnique = (puzzle: Sudoku, budget: Budget): boolean =>
  proofWork(sudokuBoard(puzzle), budget) < Infinity

/** Takes givens from a puzzle while its one answer stays fixed. Only `orbits` may change. */
class Digger {
  private readonly answer: readonly number[]

  constructor(
    public puzzle: Sudoku,
    private readonly orbits: readonly Orbit[],
    private readonly random: Random,
    private readonly budget: Budget,
  ) {
    this.answer = puzzle.givens
  }

  /** Tries each orbit once, in random order, for as long as `goesOn` says. */
  private dig(accepts: (next: Sudoku, orbit: Orbit) => boolean, goesOn = () => true): void {
    for (const orbit of this.random.shuffled(this.orbits)) {
      if (!goesOn()) return
      if (!this.puzzle.givens[orbit[0]]) continue
      const next = without(this.puzzle, orbit)
      if (accepts(next, orbit)) this.puzzle = next
    }
  }

  private reasonerFor(puzzle: Sudoku): Reasoner {
    this.budget.spend(puzzle.givens.length >> 2)
    return coreReasoner(puzzle)
  }

  /** What it takes to win back the cells just emptied. The rest then follows as it did before. */
  private costOfRecovery(next: Sudoku, orbit: Orbit, ceiling: Difficulty): Difficulty | null {
    const reasoner = this.reasonerFor(next)
    const isSolved = () => orbit.every((cell) => hasOneBit(reasoner.candidates[cell]))
    const isOver = () => isSolved() || reasoner.isOver()
    return solveByLogic({ ...reasoner, isOver, isSolved }, this.budget, ceiling)
  }

  digByLogic(ceiling: Difficulty, keptShare = 0): void {
    const kept = keptShare * this.answer.length
    this.dig(
      (next, orbit) => this.costOfRecovery(next, orbit, ceiling) !== null,
      () => this.puzzle.givens.filter(Boolean).length > Math.ceil(kept),
    )
  }

  /** Stops at the first removal that needs `wanted`, since each one after that is slow to check. */
  digUntil(wanted: Difficulty): boolean {
    let isReached = false
    this.dig(
      (next, orbit) => {
        if (!isSoonProvedUnique(next, this.budget)) return false
        const cost = this.costOfRecovery(next, orbit, logicFor(wanted)) ?? 'insane'
        isReached = cost === wanted
        return rankOf(cost) <= rankOf(wanted)
      },
      () => !isReached,
    )
    return isReached
  }

  /** Empties cells of the board if it is then soon proved unique. Gives the work of that proof. */
  private take(board: DigitBoard & { givens: number[] }, cells: Orbit): number {
    for (const cell of cells) board.givens[cell] = 0
    const work = proofWork(board, this.budget)
    if (work === Infinity) for (const cell of cells) board.givens[cell] = this.answer[cell]
    return work
  }

  /** Digs as far as uniqueness allows. Returns the work that the last proof took. */
  digByProof(): number {
    const givens = [...this.puzzle.givens]
    const board = { ...sudokuBoard(this.puzzle), givens }
    let lastWork = 0
    const takes = (cells: Orbit) => {
      const work = this.take(board, cells)
      if (work < Infinity) lastWork = work
      return work < Infinity
    }
    const orbits = this.random.shuffled(this.orbits)
    // The first removals nearly always succeed, so one proof does for them all.
    const easy = Math.floor(SAFE_SHARE * orbits.length)
    for (const orbit of takes(orbits.slice(0, easy).flat()) ? orbits.slice(easy) : orbits)
      takes(orbit)
    this.puzzle = { ...this.puzzle, givens }
    return lastWork
  }

  /** Gives digits back where techniques up to `wanted` stall. True if `wanted` was still needed. */
  easeTo(wanted: Difficulty): boolean {
    const reasoner = this.reasonerFor(this.puzzle)
    for (;;) {
      const needed = solveByLogic(reasoner, this.budget, logicFor(wanted))
      if (wanted === 'insane') return needed === null
      if (needed) return this.grade(wanted) === wanted
      const stuck = this.orbits.filter((orbit) =>
        orbit.some((cell) => !hasOneBit(reasoner.candidates[cell])),
      )
      if (stuck.length === 0) return false
      const orbit = this.random.pick(stuck)
      this.puzzle = withGivens(this.puzzle, orbit, (cell) => this.answer[cell])
      reasoner.apply({ placed: orbit.map((cell) => [cell, this.answer[cell]]) })
    }
  }

  /** Gives a few digits back, and takes whichever others can then go. */
  varied(puzzle: Sudoku): Sudoku {
    const { random } = this
    const orbits = random.shuffled(this.orbits)
    const returned = orbits.filter(([cell]) => !puzzle.givens[cell]).slice(0, 1 + random.below(2))
    const { givens } = withGivens(puzzle, returned.flat(), (cell) => this.answer[cell])
    const board = { ...sudokuBoard(this.puzzle), givens }
    const offered = orbits.filter(([cell]) => puzzle.givens[cell])
    for (const orbit of offered.slice(0, random.below(STEERING.orbits))) this.take(board, orbit)
    return { ...puzzle, givens }
  }

  grade(ceiling: Difficulty): Difficulty | null {
    return solveByLogic(this.reasonerFor(this.puzzle), this.budget, ceiling)
  }
}

/**
 * Empties cells of a complete grid until it is as hard as wanted, or gives null if that did not
 * happen. Cells outside `orbits` stay as they are. `isSparing` leaves no given merely to look inviting.
 */
export function dug(
  grid: Sudoku,
  orbits: readonly Orbit[],
  wanted: Difficulty | undefined,
  random: Random,
  budget: Budget,
  isSparing = false,
): Sudoku | null {
  const digger = new Digger(grid, orbits, random, budget)
  if (!wanted) digger.digByLogic('medium', isSparing ? 0 : PLEASANT_SHARE)
  else if (wanted === 'easy') digger.digByLogic('easy', isSparing ? 0 : easyShare(grid))
  else if (grid.size <= DIGGING.largestQuickProof) {
    // A proof with no guess in it uses nothing past medium.
    const isGentle = digger.digByProof() <= 1 && rankOf(wanted) > rankOf('medium')
    if (isGentle || !digger.easeTo(wanted)) return null
  } else if (rankOf(wanted) <= rankOf('hard')) {
    digger.digByLogic(wanted)
    if (digger.grade(wanted) !== wanted) return null
  } else if (!digger.digUntil(wanted)) return null
  return digger.puzzle
}

/** Digs a complete grid, and then moves its givens about until it meets the demands. */
export function dugToMeet(
  grid: Sudoku,
  orbits: readonly Orbit[],
  demands: Demands,
  random: Random,
  budget: Budget,
): Sudoku | null {
  const digger = new Digger(grid, orbits, random, budget)
  if (demands.difficulty === 'easy') digger.digByLogic('easy', easyShare(grid))
  else digger.digByLogic('medium', demands.difficulty ? 0 : PLEASANT_SHARE)
  return steered(digger.puzzle, (puzzle) => digger.varied(puzzle), demands, random, budget)
}
