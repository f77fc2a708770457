import { ascending, groupBy, range } from '@shared/base/lists'
import type { Solution } from '@shared/board/values'
import { cageAt, type Cage } from '@shared/constraints/cage/cage'
import { cageClashes, type DigitBoard } from '@shared/families/digits/board'
import type { Puzzle } from '@shared/kinds'
import { withGiven } from '@shared/puzzles/givens'
import type { Difficulty } from '@shared/puzzles/logic'
import type { Encoding } from '@main/engines/encoding'
import { solutionsOf } from '@main/engines/solutions'
import { givenChanges } from '@main/families/givens'
import { solvablePart } from '@main/families/near-answer'
import type { Explainer, Part } from '@main/interfaces/explainer'
import type { Attempt, RepairContext, Repairer } from '@main/interfaces/repairer'
import type { Budget } from '@main/solving/budget'
import { randomDigits } from '../explainer'
import { carve } from '../generate/cage-carving'
import { CageDesigner, type CagePlan } from '../generate/cage-design'
import {
  cageChanges,
  recaged,
  regroupingsAt,
  splitOff,
  withCages,
  type Caged,
  type Clueing,
} from './cage-edits'

const MOST_LISTED = 40

/** What differs between KenKen and Sudoku when they are repaired. */
export interface DigitKind<P, C extends Cage> extends Clueing<P, C> {
  board(puzzle: P): DigitBoard
  encode(puzzle: P): Encoding
  explainer: Explainer<P>
  /** What adding a given costs, against 1 for a stroke. Undefined if none may be added. */
  givenWeight(puzzle: P): number | undefined
}

/**
 * A clue sees only its own cells. So a new one can leave a single solution only if that solution
 * is the only one with its digits there, and this finds all of those.
 */
function loneSolutions<P extends Puzzle & Caged<Cage>>(
  encode: (puzzle: P) => Encoding,
  puzzle: P,
  cells: number[],
  budget: Budget,
): Solution[] {
  budget.spend(puzzle.size ** 2)
  const [cell, ...rest] = cells.filter((each) => !puzzle.givens?.[each])
  const solutions = solutionsOf(encode(puzzle), cell === undefined ? 2 : MOST_LISTED, budget)
  if (solutions.length === MOST_LISTED)
    return range(puzzle.size, 1).flatMap((digit) =>
      loneSolutions(encode, withGiven(puzzle, cell, digit), rest, budget),
    )
  const alike = groupBy(solutions, (solution) => cells.map((each) => solution[each]).join())
  return [...alike.values()].filter(({ length }) => length === 1).flat()
}

/** The repairs that KenKen and Sudoku share. */
export class DigitRepairer<C extends Cage, P extends Puzzle & Caged<C>> {
  constructor(readonly kind: DigitKind<P, C>) {}

  readonly changes: Repairer<P>['changes'] = (before, after) => [
    ...cageChanges(this.kind, before, after),
    ...givenChanges(before, after, this.kind.givenWeight(before)),
  ]

  readonly randomSolution: Repairer<P>['randomSolution'] = (puzzle, random, budget) =>
    randomDigits(this.kind.board(puzzle), random, budget)

  readonly strokes: Repairer<P>['strokes'] = (puzzle) => {
    const known = new Map<string, Solution[]>()
    return (cell, budget) => {
      const recagings = regroupingsAt<C>(puzzle, cell).flatMap((regrouping) => {
        const cells = ascending(regrouping.groups.flat())
        const relaxed = withCages(puzzle, regrouping.old, [])
        const answers =
          known.get(String(cells)) ?? loneSolutions(this.kind.encode, relaxed, cells, budget)
        known.set(String(cells), answers)
        const ways = answers.flatMap((answer) => recaged(this.kind, puzzle, regrouping, answer))
        const byClues = new Map(ways.map((fresh) => [fresh.map(this.kind.label).join(), fresh]))
        return [...byClues.values()].map((fresh) => withCages(puzzle, regrouping.old, fresh))
      })
      return [...recagings, ...this.givenEdits(puzzle, cell, range(puzzle.size + 1))]
    }
  }

  readonly editsAt: Repairer<P>['editsAt'] = ({ puzzle, answer }, cell) => [
    ...regroupingsAt<C>(puzzle, cell).flatMap((regrouping) =>
      recaged(this.kind, puzzle, regrouping, answer).map((fresh) =>
        withCages(puzzle, regrouping.old, fresh),
      ),
    ),
    ...this.givenEdits(puzzle, cell, [0, answer[cell]]),
  ]

  /** The methods that a kind can take as they are. */
  get shared() {
    const { changes, randomSolution, strokes, editsAt } = this
    return { changes, randomSolution, strokes, editsAt }
  }

  /** Removes the givens, and rewrites the clues, that a near answer does not meet. */
  approach(puzzle: P, context: RepairContext): Attempt<P> | null {
    const answer = context.pinned ?? this.nearAnswer(puzzle, context)
    if (!answer) return null
    const board = this.kind.board(puzzle)
    const givens = puzzle.givens?.map((digit, cell) => (digit === answer[cell] ? digit : 0))
    const broken = board.cages
      .filter((cage) => cageClashes(board.size, cage, answer).length > 0)
      .flatMap(({ cells }) => cageAt<C>(puzzle.cages ?? [], cells[0]) ?? [])
    const fitted = this.reclued({ ...puzzle, ...(givens && { givens }) }, broken, answer)
    return { puzzle: this.clued(fitted, answer), answer }
  }

  /** Gives a clue to each cage that has none. */
  clued(puzzle: P, answer: Solution): P {
    const cages: C[] = puzzle.cages ?? []
    return this.reclued(
      puzzle,
      cages.filter(({ target }) => target === null),
      answer,
    )
  }

  private reclued(puzzle: P, cages: C[], answer: Solution): P {
    const fitted = (cells: number[], old: C): C[] => {
      const digits = cells.map((cell) => answer[cell])
      const [cage] = this.kind.clues(puzzle, cells, digits, old)
      if (cage) return [cage]
      const repeat = cells.find((_, i) => digits.indexOf(digits[i]) < i) ?? cells[0]
      return splitOff(puzzle.size, { ...old, cells }, [repeat]).flatMap((group) =>
        fitted(ascending(group), old),
      )
    }
    if (cages.length === 0) return puzzle
    return withCages(
      puzzle,
      cages,
      cages.flatMap((cage) => fitted(cage.cells, cage)),
    )
  }

  private givenEdits(puzzle: P, cell: number, digits: number[]): P[] {
    const old = puzzle.givens?.[cell] ?? 0
    if (!old && this.kind.givenWeight(puzzle) === undefined) return []
    return digits.filter((digit) => digit !== old).map((digit) => withGiven(puzzle, cell, digit))
  }

  /** A solution that obeys every region and lock, and as many other parts as will go with those. */
  private nearAnswer(puzzle: P, { locked, random, budget }: RepairContext): Solution | null {
    const isFirm = ({ type, cells }: Part) =>
      type === 'region' || cells.some((cell) => locked.has(cell))
    const parts = random.shuffled(this.kind.explainer.parts(puzzle))
    // A constraint is more of the setter's design than a given or a sum is.
    parts.sort((a, b) => +(b.type === 'constraint') - +(a.type === 'constraint'))
    const near = solvablePart(this.kind, puzzle, parts, isFirm, budget)
    return near && (this.randomSolution(near.puzzle, random, budget) ?? near.answer)
  }
}

/** Cages `cells` round the answer: by logic where that gets through, and otherwise as they fall. */
export function coverCells<C extends Cage>(
  plan: CagePlan<C>,
  cells: number[],
  { random, budget }: RepairContext,
  difficulty?: Difficulty,
): C[] {
  if (cells.length === 0) return []
  const carved = carve(cells, plan, random)
  // What is drawn already may strand cells, and has set the mix of operators.
  const singles = Math.max(plan.singles, carved.filter(({ length }) => length === 1).length)
  const designer = new CageDesigner({ ...plan, singles, isBalanced: undefined }, random, budget)
  return designer.cover(cells, difficulty) ?? carved.map((group) => plan.clue(group, []))
}
