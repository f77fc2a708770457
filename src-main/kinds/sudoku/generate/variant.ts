import { countBits, hasOneBit } from '@shared/base/bits'
import { square } from '@shared/base/grid'
import { cheapest, range, sum } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { symmetryOf } from '@shared/board/design'
import { imagesOf, orbitOf, orbitsOf, type Image } from '@shared/board/symmetry'
import type { Solution } from '@shared/board/values'
import { isDrawn, type Constraint, type DrawnConstraint } from '@shared/constraints'
import type { ConstraintRules } from '@shared/constraints/constraint'
import { isException } from '@shared/constraints/lists'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { rankOf, type Difficulty } from '@shared/puzzles/logic'
import { ClueDrawer } from '@main/families/digits/generate/clue-drawing'
import { swapped } from '@main/families/digits/repair/constraint-edits'
import type { Budget } from '@main/solving/budget'
import { solveByLogic } from '@main/solving/reasoning'
import { coreReasoner, sudokuReasoner } from '../logic/reasoner'
import { isSoonProvedUnique, without } from './dig'

type Rules = ConstraintRules<Constraint>

/** How many clues are weighed for each that is drawn, and how many cells are tried for those. */
const [CHOICES, MOST_STARTS] = [4, 30]
/** Thinning leaves this many of each type, so that the puzzle is plainly of that type. */
const FEWEST_OF_A_TYPE = 3

const numberLike = ({ constraints = [] }: Sudoku, { type }: { type: string }) =>
  constraints.filter((each) => each.type === type).length

/** Clues a board for one answer with constraints of some types, and with givens only where those fail. */
export class VariantSetter {
  private readonly images: Image[]

  constructor(
    private readonly start: Sudoku,
    private readonly types: readonly Rules[],
    private readonly answer: Solution,
    private readonly random: Random,
    private readonly budget: Budget,
    private readonly locked: ReadonlySet<number> = new Set(),
  ) {
    const grid = square(start.size)
    this.images = imagesOf(grid, symmetryOf(start, grid))
  }

  /** Null if the difficulty did not come. Whatever the board started with stays. */
  set(wanted?: Difficulty): Sudoku | null {
    const ceiling = wanted === 'easy' ? wanted : 'medium'
    const full = this.clued(this.withSomeOfEach(), ceiling)
    const lean = full && this.thinned(full, (puzzle) => this.levelOf(puzzle, ceiling) !== null)
    return lean && wanted && rankOf(wanted) > rankOf(ceiling) ? this.hardened(lean, wanted) : lean
  }

  withSomeOfEach(): Sudoku {
    const anything = new Int32Array(this.answer.length).fill(~0)
    return range(FEWEST_OF_A_TYPE)
      .flatMap(() => this.types)
      .reduce((puzzle, rules) => {
        const clue =
          numberLike(puzzle, rules) < FEWEST_OF_A_TYPE && this.clueFor(puzzle, rules, anything)
        return clue ? swapped(puzzle, undefined, clue) : puzzle
      }, this.start)
  }

  private levelOf(puzzle: Sudoku, ceiling: Difficulty): Difficulty | null {
    this.budget.spend(puzzle.givens.length)
    const reasoner =
      rankOf(ceiling) > rankOf('hard')
        ? sudokuReasoner(puzzle, { isUnique: true })
        : coreReasoner(puzzle)
    return solveByLogic(reasoner, this.budget, ceiling)
  }

  /** Adds a clue wherever logic stalls, and carries on from there. */
  private clued(start: Sudoku, ceiling: Difficulty): Sudoku | null {
    let known: Int32Array | undefined
    for (let puzzle = start; ;) {
      this.budget.spend(puzzle.givens.length)
      const reasoner = coreReasoner(puzzle)
      reasoner.apply({ removed: Array.from(known ?? [], (mask, cell) => [cell, ~mask]) })
      if (solveByLogic(reasoner, this.budget, ceiling)) return puzzle
      known = reasoner.candidates
      const next = this.withAnother(puzzle, known)
      if (!next) return null
      puzzle = next
    }
  }

  private withAnother(puzzle: Sudoku, candidates: Int32Array): Sudoku | undefined {
    const area = (rules: Rules) =>
      sum(
        (puzzle.constraints ?? [])
          .filter(isDrawn)
          .map(({ type, cells }) => (type === rules.type ? cells.length : 0)),
      )
    for (const rules of this.types.toSorted((a, b) => area(a) - area(b))) {
      const clue = this.clueFor(puzzle, rules, candidates)
      if (clue) return swapped(puzzle, undefined, clue)
    }
    const cell = cheapest(this.openCells(candidates), (each) => -countBits(candidates[each]))
    if (cell === undefined) return undefined
    const orbit = orbitOf(this.images, cell)
    return {
      ...puzzle,
      givens: puzzle.givens.map((digit, at) => (orbit.includes(at) ? this.answer[at] : digit)),
    }
  }

  private openCells(candidates: Int32Array): number[] {
    return this.random
      .shuffled(candidates.keys())
      .filter((cell) => !hasOneBit(candidates[cell]) && !this.locked.has(cell))
  }

  /** Of a few that fit, the one on the cells of which least is known. */
  private clueFor(
    puzzle: Sudoku,
    rules: Rules,
    candidates: Int32Array,
  ): DrawnConstraint | undefined {
    const { random, budget } = this
    const drawer = new ClueDrawer(sudokuBoard(puzzle), this.answer)
    const [least, most] = rules.lengths?.(puzzle.size) ?? []
    const found: DrawnConstraint[] = []
    for (const cell of this.openCells(candidates).slice(0, least ? MOST_STARTS : undefined)) {
      if (found.length >= CHOICES) break
      budget.spend(10)
      const length = least && least + random.below(Math.max((most ?? least) - least, 0) + 1)
      const clues = length
        ? [drawer.shapeFrom(rules, cell, length, random, budget) ?? []].flat()
        : drawer.cluesAt(rules, cell)
      found.push(...clues.filter(({ cells }) => !cells.some((each) => this.locked.has(each))))
    }
    return cheapest(
      found,
      ({ cells }) => -sum(cells.map((cell) => Math.log(countBits(candidates[cell])))),
    )
  }

  /** Each way to take something off, givens first. */
  private removals(puzzle: Sudoku): ((from: Sudoku) => Sudoku | undefined)[] {
    const { start, random } = this
    const all = puzzle.constraints ?? []
    const givens = orbitsOf(this.images).filter((orbit) =>
      orbit.every((cell) => puzzle.givens[cell] && !start.givens[cell]),
    )
    const clues = all.filter(
      (each) => !start.constraints?.includes(each) && !isException(each, all),
    )
    return [
      ...random.shuffled(givens).map((orbit) => (from: Sudoku) => without(from, orbit)),
      ...random
        .shuffled(clues)
        .map(
          (clue) => (from: Sudoku) =>
            numberLike(from, clue) > FEWEST_OF_A_TYPE
              ? { ...from, constraints: from.constraints?.filter((each) => each !== clue) }
              : undefined,
        ),
    ]
  }

  private thinned(full: Sudoku, accepts: (puzzle: Sudoku) => boolean): Sudoku {
    return this.removals(full).reduce((puzzle, remove) => {
      const next = remove(puzzle)
      return next && isSoonProvedUnique(next, this.budget) && accepts(next) ? next : puzzle
    }, full)
  }

  /** Grading is slow from hard up, so this stops at the first removal that needs the level. */
  private hardened(lean: Sudoku, wanted: Difficulty): Sudoku | null {
    let puzzle = lean
    for (const remove of this.removals(lean)) {
      const next = remove(puzzle)
      if (!next || !isSoonProvedUnique(next, this.budget)) continue
      const level = this.levelOf(next, wanted === 'insane' ? 'extreme' : wanted) ?? 'insane'
      if (level === wanted) return next
      if (level !== 'insane') puzzle = next
    }
    return null
  }
}
