import { countBits, hasOneBit } from '@shared/base/bits'
import { ascending, cheapest, groupBy, range, sum } from '@shared/base/lists'
import type { Random } from '@shared/base/random'
import { orbitOf, orbitsOf, type Image } from '@shared/board/symmetry'
import type { Solution } from '@shared/board/values'
import {
  constraintRules,
  isDrawn,
  type Constraint,
  type DrawnConstraint,
} from '@shared/constraints'
import type { ConstraintRules } from '@shared/constraints/constraint'
import { isException } from '@shared/constraints/lists'
import { sudokuBoard } from '@shared/kinds/sudoku/board'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import { rankOf, type Difficulty } from '@shared/puzzles/logic'
import { randomDigits } from '@main/families/digits/explainer'
import { ClueDrawer } from '@main/families/digits/generate/clue-drawing'
import { imagesFor } from '@main/families/symmetry'
import { logicFor } from '@main/interfaces/generator'
import type { Budget } from '@main/solving/budget'
import { solveByLogic } from '@main/solving/reasoning'
import { coreReasoner, sudokuReasoner } from '../logic/reasoner'
import { isSoonProvedUnique, without, withGivens } from './dig'
import { CLUEING } from './limits'

type Rules = ConstraintRules<Constraint>

/** Thinning leaves this many of each type, so that the puzzle is plainly of that type. */
const FEWEST_OF_A_TYPE = 3

const numberLike = ({ constraints = [] }: Sudoku, { type }: { type: string }) =>
  constraints.filter((each) => each.type === type).length

export const withAll = (puzzle: Sudoku, clues: Constraint[]): Sudoku => ({
  ...puzzle,
  constraints: [...(puzzle.constraints ?? []), ...clues],
})

/** Clues a board for one answer with constraints of some types, and with givens only where those fail. */
export class VariantSetter {
  private readonly images: Image[]
  private readonly locked: ReadonlySet<number>
  private readonly isAnswerFree: boolean

  constructor(
    private readonly start: Sudoku,
    private readonly types: readonly Rules[],
    public answer: Solution,
    private readonly random: Random,
    private readonly budget: Budget,
    /** Absent for a generator, whose answer may change where symmetric clues would seldom fit it. */
    locked?: ReadonlySet<number>,
  ) {
    this.images = imagesFor(start)
    this.locked = locked ?? new Set()
    this.isAnswerFree = !locked && this.images.length > 1
  }

  /** A puzzle that is plainly of each type. Null if the difficulty did not come. */
  set(wanted?: Difficulty): Sudoku | null {
    return this.made(this.withSomeOfEach(), FEWEST_OF_A_TYPE, wanted)
  }

  /** The board that it started with, and as little more as it can be. */
  finished(wanted?: Difficulty): Sudoku | null {
    return this.made(this.start, 0, wanted)
  }

  withSomeOfEach(): Sudoku {
    const anything = new Int32Array(this.answer.length).fill(~0)
    return range(FEWEST_OF_A_TYPE)
      .flatMap(() => this.types)
      .reduce((puzzle, rules) => {
        const isShort = numberLike(puzzle, rules) < FEWEST_OF_A_TYPE
        return withAll(puzzle, isShort ? this.cluesFor(puzzle, rules, anything) : [])
      }, this.start)
  }

  /** `fewest` is how many clues of each type thinning leaves. */
  private made(start: Sudoku, fewest: number, wanted?: Difficulty): Sudoku | null {
    const ceiling = wanted === 'easy' ? wanted : 'medium'
    const full = this.clued(start, ceiling)
    const lean = full && this.thinned(full, fewest, ceiling)
    const isHarder = lean && wanted && rankOf(wanted) > rankOf(ceiling)
    return isHarder ? this.hardened(lean, fewest, wanted) : lean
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
      const clues = this.cluesFor(puzzle, rules, candidates)
      if (clues.length > 0) return withAll(puzzle, clues)
    }
    const cell = cheapest(this.openCells(candidates), (each) => -countBits(candidates[each]))
    if (cell === undefined) return undefined
    return withGivens(puzzle, orbitOf(this.images, cell), (at) => this.answer[at])
  }

  private openCells(candidates: Int32Array): number[] {
    return this.random
      .shuffled(candidates.keys())
      .filter((cell) => !hasOneBit(candidates[cell]) && !this.locked.has(cell))
  }

  /** A clue with its images, or none. */
  private cluesFor(puzzle: Sudoku, rules: Rules, candidates: Int32Array): DrawnConstraint[] {
    const { random, budget } = this
    // A clue that is written from the answer fits it anywhere.
    const isLoose = this.isAnswerFree && !rules.clue?.of
    for (const orbit of this.orbitsFor(puzzle, rules, candidates, isLoose)) {
      if (!isLoose) return orbit
      const answer = budget.attempt({ work: CLUEING.answerWork }, (share) =>
        randomDigits(sudokuBoard(withAll(puzzle, orbit)), random, share),
      )
      if (!answer) continue
      this.answer = answer
      return orbit
    }
    return []
  }

  /** A few that fit, first those on the cells of which least is known. */
  private orbitsFor(
    puzzle: Sudoku,
    rules: Rules,
    candidates: Int32Array,
    isLoose: boolean,
  ): DrawnConstraint[][] {
    const { random, budget, images } = this
    const drawer = new ClueDrawer(sudokuBoard(puzzle), this.answer, images, isLoose)
    const [least, most] = rules.lengths?.(puzzle.size) ?? []
    const found: DrawnConstraint[][] = []
    const starts = this.openCells(candidates).slice(
      0,
      least ? CLUEING.starts * images.length : undefined,
    )
    for (const cell of starts) {
      if (found.length >= CLUEING.choices * (isLoose ? images.length : 1)) break
      budget.spend(10)
      const length = least && least + random.below(Math.max((most ?? least) - least, 0) + 1)
      const orbits = length
        ? [drawer.shapesFrom(rules, cell, length, random, budget)]
        : drawer.cluesAt(rules, cell).map((clue) => drawer.withImages(clue, this.types))
      const isFree = ({ cells }: DrawnConstraint) => !cells.some((each) => this.locked.has(each))
      found.push(...orbits.filter((orbit) => orbit.length > 0 && orbit.every(isFree)))
    }
    const doubtIn = ({ cells }: DrawnConstraint) =>
      sum(cells.map((cell) => Math.log(countBits(candidates[cell]))))
    return found.sort((a, b) => sum(b.map(doubtIn)) - sum(a.map(doubtIn)))
  }

  /** Each way to take something off, givens first. A clue goes with its images. */
  private removals(puzzle: Sudoku, fewest: number): ((from: Sudoku) => Sudoku | undefined)[] {
    const { start, random, images } = this
    const all = puzzle.constraints ?? []
    const givens = orbitsOf(images).filter((orbit) =>
      orbit.every((cell) => puzzle.givens[cell] && !start.givens[cell]),
    )
    const added = all
      .filter(isDrawn)
      .filter((each) => !start.constraints?.includes(each) && !isException(each, all))
    const orbits = groupBy(added, (clue) => {
      const places = images.map((image) => String(ascending(clue.cells.map((cell) => image[cell]))))
      return `${constraintRules(clue).shape} ${places.sort()[0]}`
    })
    return [
      ...random.shuffled(givens).map((orbit) => (from: Sudoku) => without(from, orbit)),
      ...random.shuffled(orbits.values()).map((orbit: Constraint[]) => (from: Sudoku) => {
        const next = {
          ...from,
          constraints: from.constraints?.filter((each) => !orbit.includes(each)),
        }
        return orbit.every((clue) => numberLike(next, clue) >= fewest) ? next : undefined
      }),
    ]
  }

  private thinned(full: Sudoku, fewest: number, ceiling: Difficulty): Sudoku {
    return this.removals(full, fewest).reduce((puzzle, remove) => {
      const next = remove(puzzle)
      const isSound = next && isSoonProvedUnique(next, this.budget) && this.levelOf(next, ceiling)
      return isSound ? next : puzzle
    }, full)
  }

  /** Grading is slow from hard up, so this stops at the first removal that needs the level. */
  private hardened(lean: Sudoku, fewest: number, wanted: Difficulty): Sudoku | null {
    let puzzle = lean
    for (const remove of this.removals(lean, fewest)) {
      const next = remove(puzzle)
      if (!next || !isSoonProvedUnique(next, this.budget)) continue
      const level = this.levelOf(next, logicFor(wanted)) ?? 'insane'
      if (level === wanted) return next
      if (level !== 'insane') puzzle = next
    }
    return null
  }
}
