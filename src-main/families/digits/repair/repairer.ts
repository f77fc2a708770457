import { cellName } from '@shared/base/grid'
import { ascending, groupBy, range } from '@shared/base/lists'
import type { Solution } from '@shared/board/values'
import type { Cage } from '@shared/constraints/cage/cage'
import { cageClashes, type DigitBoard } from '@shared/families/digits/board'
import type { Puzzle } from '@shared/kinds'
import { withGiven, type Clued } from '@shared/puzzles/givens'
import type { Difficulty } from '@shared/puzzles/logic'
import { gridOf } from '@shared/puzzles/puzzle'
import type { Encoding } from '@main/engines/encoding'
import { solutionsOf } from '@main/engines/solutions'
import { solvablePart } from '@main/families/near-answer'
import type { Explainer, Part } from '@main/interfaces/explainer'
import type { RepairContext, Repairer, Change } from '@main/interfaces/repairer'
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

/** With more solutions than this, it is quicker to split on a cell's digit than to list them. */
const MOST_LISTED = 40

/** What differs between KenKen and Sudoku when they are repaired. */
export interface DigitKind<P, C extends Cage> extends Clueing<P, C> {
  board(puzzle: P): DigitBoard
  encode(puzzle: P): Encoding
  explainer: Explainer<P>
  /** What adding a given costs, against 1 for a stroke. Undefined if none may be added. */
  givenWeight(puzzle: P): number | undefined
}

function givenChanges<P extends Clued>(before: P, after: P, addition = 1): Change<P>[] {
  return (after.givens ?? []).flatMap((digit, cell) => {
    const old = before.givens?.[cell] ?? 0
    if (digit === old) return []
    const place = cellName(gridOf(before), cell)
    const [verb, what] = !old
      ? ['add', `the digit ${digit} to ${place}`]
      : digit
        ? ['change', `the ${old} in ${place} to ${digit}`]
        : ['remove', `the ${old} from ${place}`]
    const undo = (edited: P) => withGiven(edited, cell, old)
    return {
      text: `${verb} ${what}`,
      verb,
      noun: 'given',
      cells: [cell],
      weight: old ? 1 : addition,
      undo,
    }
  })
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

/** The edits that KenKen and Sudoku share. */
export function digitEdits<C extends Cage, P extends Puzzle & Caged<C>>(kind: DigitKind<P, C>) {
  function givenEdits(puzzle: P, cell: number, digits: number[]): P[] {
    const old = puzzle.givens?.[cell] ?? 0
    if (!old && kind.givenWeight(puzzle) === undefined) return []
    return digits.filter((digit) => digit !== old).map((digit) => withGiven(puzzle, cell, digit))
  }

  /** A solution that obeys every region and lock, and as many other parts as will go with those. */
  function nearAnswer(puzzle: P, { locked, random, budget }: RepairContext): Solution | null {
    const isFirm = ({ type, cells }: Part) =>
      type === 'region' || cells.some((cell) => locked.has(cell))
    const parts = random.shuffled(kind.explainer.parts(puzzle))
    // A constraint is more of the setter's design than a given or a sum is.
    parts.sort((a, b) => +(b.type === 'constraint') - +(a.type === 'constraint'))
    const near = solvablePart(kind, puzzle, parts, isFirm, budget)
    return near && (randomDigits(kind.board(near.puzzle), random, budget) ?? near.answer)
  }

  return {
    changes: (before, after) => [
      ...cageChanges(kind, before, after),
      ...givenChanges(before, after, kind.givenWeight(before)),
    ],

    randomSolution: (puzzle, random, budget) => randomDigits(kind.board(puzzle), random, budget),

    strokes(puzzle) {
      const known = new Map<string, Solution[]>()
      return (cell, budget) => {
        const recagings = regroupingsAt<C>(puzzle, cell).flatMap((regrouping) => {
          const cells = ascending(regrouping.groups.flat())
          const relaxed = withCages(puzzle, regrouping.old, [])
          const answers =
            known.get(`${cells}`) ?? loneSolutions(kind.encode, relaxed, cells, budget)
          known.set(`${cells}`, answers)
          const ways = answers.flatMap((answer) => recaged(kind, puzzle, regrouping, answer))
          const byClues = new Map(ways.map((fresh) => [fresh.map(kind.label).join(), fresh]))
          return [...byClues.values()].map((fresh) => withCages(puzzle, regrouping.old, fresh))
        })
        return [...recagings, ...givenEdits(puzzle, cell, range(puzzle.size + 1))]
      }
    },

    editsAt: ({ puzzle, answer }, cell) => [
      ...regroupingsAt<C>(puzzle, cell).flatMap((way) =>
        recaged(kind, puzzle, way, answer).map((fresh) => withCages(puzzle, way.old, fresh)),
      ),
      ...givenEdits(puzzle, cell, [0, answer[cell]]),
    ],

    /** Removes the givens, and rewrites the clues, that a near answer does not meet. */
    approach(puzzle, context) {
      const answer = context.pinned ?? nearAnswer(puzzle, context)
      if (!answer) return null
      const givens = puzzle.givens?.map((digit, cell) => (digit === answer[cell] ? digit : 0))
      return { puzzle: reclued(kind, { ...puzzle, ...(givens && { givens }) }, answer), answer }
    },
  } satisfies Partial<Repairer<P>>
}

/** Clues each cage that has no clue, or one that the answer breaks. One that no clue fits is split. */
export function reclued<C extends Cage, P extends Caged<C>>(
  kind: DigitKind<P, C>,
  puzzle: P,
  answer: Solution,
): P {
  const { size, cages } = kind.board(puzzle)
  const broken = cages.filter((cage) => cageClashes(size, cage, answer).length > 0)
  const unmet = (puzzle.cages ?? []).filter(
    ({ cells, target }) => target === null || broken.some((cage) => cage.cells.includes(cells[0])),
  )
  function fitted(cells: number[], old: C): C[] {
    const [cage] = kind.clues(puzzle, cells, answer, old)
    if (cage) return [cage]
    const digits = cells.map((cell) => answer[cell])
    const repeat = cells.find((_, i) => digits.indexOf(digits[i]) < i) ?? cells[0]
    return splitOff(size, cells, [repeat]).flatMap((group) => fitted(ascending(group), old))
  }
  const fresh = unmet.flatMap((cage) => fitted(cage.cells, cage))
  return unmet.length > 0 ? withCages(puzzle, unmet, fresh) : puzzle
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
