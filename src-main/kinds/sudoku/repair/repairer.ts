import { distinct, range, sum } from '@shared/base/lists'
import { plural } from '@shared/base/words'
import { unpaintedCells } from '@shared/board/regions'
import { orbitsOf } from '@shared/board/symmetry'
import { regionUnits } from '@shared/board/units'
import type { Solution } from '@shared/board/values'
import { isDrawn } from '@shared/constraints'
import { cageIndexes } from '@shared/constraints/cage/cage'
import { typesIn } from '@shared/constraints/lists'
import { digitClashes } from '@shared/families/digits/board'
import { isJigsaw, sudokuBoard } from '@shared/kinds/sudoku/board'
import type { Sudoku } from '@shared/kinds/sudoku/schema'
import type { Difficulty } from '@shared/puzzles/logic'
import { isSolved } from '@shared/puzzles/puzzle'
import { provedVerdict, solutionsOf } from '@main/engines/solutions'
import { randomDigits } from '@main/families/digits/explainer'
import { withCages } from '@main/families/digits/repair/cage-edits'
import {
  constraintChanges,
  constraintEdits,
  swapped,
  withConstraintsMet,
} from '@main/families/digits/repair/constraint-edits'
import {
  coverCells,
  digitEdits,
  reclued,
  type DigitKind,
} from '@main/families/digits/repair/repairer'
import { symmetricRepairer } from '@main/families/digits/repair/symmetric'
import { keptCells, Painting } from '@main/families/regions/painting'
import { repainted, repaintings, takersOf } from '@main/families/regions/repainting'
import { imagesFor } from '@main/families/symmetry'
import { SOLUTIONS_CONSULTED, type RepairContext, type Repairer } from '@main/interfaces/repairer'
import type { Budget } from '@main/solving/budget'
import { sudokuEncoding } from '../encoding'
import { sudokuExplainer } from '../explainer'
import { dug } from '../generate/dig'
import { relaid, type Jigsaw } from '../generate/jigsaw'
import { killerPlan, type KillerCage } from '../generate/killer-generator'
import { VariantSetter } from '../generate/variant'
import { patternRepairer } from './pattern'

/** A killer or a variant that has no givens would rather stay that way. */
const FIRST_GIVEN_WEIGHT = 1.5

const kind: DigitKind<Sudoku, KillerCage> = {
  board: sudokuBoard,
  encode: sudokuEncoding,
  explainer: sudokuExplainer,
  clues(_, cells, answer) {
    const held = cells.map((cell) => answer[cell])
    return distinct(held).length === held.length ? [{ cells, target: sum(held) }] : []
  },
  label: ({ target }) => String(target ?? ''),
  givenWeight: ({ cages, constraints, givens }) =>
    (cages?.length || constraints?.some(isDrawn)) && !givens.some(Boolean) ? FIRST_GIVEN_WEIGHT : 1,
}
const digits = digitEdits(kind)

const hasOwnRegions = (puzzle: Sudoku): puzzle is Jigsaw => isJigsaw(puzzle)

const bare = ({ cages, constraints, ...puzzle }: Sudoku): Sudoku => ({
  ...puzzle,
  givens: puzzle.givens.map(() => 0),
})

/** A solution in which no cage repeats a digit, even one that has no clue yet. */
function answerFor(puzzle: Sudoku, { pinned, random, budget }: RepairContext): Solution | null {
  const board = sudokuBoard(puzzle)
  const clueless = (puzzle.cages ?? []).filter(({ target }) => target === null)
  const units = [
    ...board.units,
    ...clueless.map(({ cells }) => ({ type: 'extra' as const, name: 'a cage', cells })),
  ]
  const strict = clueless.length > 0 ? { ...board, units } : board
  budget.spend(board.givens.length ** 2 / 16)
  if (digitClashes(strict, pinned ?? board.givens).length > 0) return null
  return pinned ?? randomDigits(strict, random, budget) ?? null
}

/** A jigsaw's regions, finished or repaired so that `kept` of the board still has an answer. */
function laidOut(
  puzzle: Sudoku,
  kept: (board: Sudoku) => Sudoku,
  context: RepairContext,
): Sudoku | null {
  if (!hasOwnRegions(puzzle)) return puzzle
  const fits = (board: Sudoku) => answerFor(kept(board), context) !== null
  return relaid(puzzle, context.pinned ?? puzzle.givens, fits, context)
}

/** Whether cages are all that its setter is drawing, or most of the board has them. */
const isKiller = ({ cages = [], constraints, givens }: Sudoku, uncaged: number) =>
  cages.length > 0 &&
  (2 * uncaged < givens.length || !(constraints?.some(isDrawn) || givens.some(Boolean)))

/** A killer gets the rest of its cages, a variant a few of its own clues or givens, and any other board givens. */
function withClues(
  puzzle: Sudoku,
  answer: Solution,
  context: RepairContext,
  difficulty?: Difficulty,
) {
  const { size, givens, cages = [] } = puzzle
  const { locked, random, budget } = context
  const uncaged = unpaintedCells(cageIndexes(size, cages)).filter((cell) => !locked.has(cell))
  if (uncaged.length > 0 && isKiller(puzzle, uncaged.length)) {
    const plan = killerPlan(puzzle, answer, difficulty)
    return withCages(puzzle, [], coverCells(plan, uncaged, context, difficulty))
  }
  if (!difficulty && provedVerdict(sudokuEncoding(puzzle), budget) === 'unique') return puzzle
  const types = typesIn(puzzle.constraints).filter(({ shape }) => shape !== 'global')
  if (types.length > 0 || cages.length > 0) {
    const drawn = random.chance(0.5) ? types : []
    return new VariantSetter(puzzle, drawn, answer, random, budget, locked).finished(difficulty)
  }
  const grid = {
    ...puzzle,
    givens: givens.map((digit, cell) => (locked.has(cell) ? digit : answer[cell])),
  }
  const orbits = orbitsOf(imagesFor(puzzle)).filter((orbit) =>
    orbit.every((cell) => !givens[cell] && !locked.has(cell)),
  )
  return dug(grid, orbits, difficulty, random, budget, true)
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

/** Adds a clue that suits one of a few solutions, or takes one off and lets a solution rewrite it. */
function constraintStrokes(puzzle: Sudoku): (cell: number, budget: Budget) => Sudoku[] {
  const { constraints = [] } = puzzle
  const solutionsTo = (board: Sudoku, budget: Budget) =>
    solutionsOf(sudokuEncoding(board), SOLUTIONS_CONSULTED, budget)
  let own: Solution[] | undefined
  return (cell, budget) => {
    if (!constraints.some(isDrawn)) return []
    const added = (own ??= solutionsTo(puzzle, budget)).flatMap((answer) =>
      constraintEdits(puzzle, sudokuBoard(puzzle), answer, cell),
    )
    const changed = constraints
      .filter((each) => own?.length === 0 && isDrawn(each) && each.cells[0] === cell)
      .flatMap((old) => [
        swapped(puzzle, old),
        ...solutionsTo(swapped(puzzle, old), budget).map((answer) =>
          withConstraintsMet(puzzle, sudokuBoard, answer),
        ),
      ])
    const keyed = [...added, ...changed].map(
      (each) => [JSON.stringify(each.constraints), each] as const,
    )
    return [...new Map(keyed).values()]
  }
}

export const sudokuRepairer: Repairer<Sudoku> = {
  ...digits,
  forDesign(puzzle) {
    const symmetric = symmetricRepairer(sudokuRepairer, kind, puzzle)
    return patternRepairer(symmetric ?? sudokuRepairer, puzzle) ?? symmetric
  },
  keptFault(puzzle) {
    const misfit = regionUnits(puzzle).find(
      ({ cells }) => cells.length !== puzzle.size && keptCells(puzzle).includes(cells[0]),
    )
    return (
      misfit && `${misfit.name} has ${plural(misfit.cells.length, 'cell')} and needs ${puzzle.size}`
    )
  },
  undrawn: ({ regions = [] }) => unpaintedCells(regions),
  changes: (before, after) => [
    ...repaintings(before, after),
    ...digits.changes(before, after),
    ...constraintChanges(before, after),
  ],

  allows(puzzle, answer) {
    const unpainted = { ...puzzle, regions: puzzle.givens.map(() => null) }
    return isSolved(bare(isJigsaw(puzzle) ? unpainted : puzzle), answer)
  },

  strokes(puzzle) {
    const sorts = [regionStrokes, digits.strokes, constraintStrokes].map((sort) => sort(puzzle))
    return (cell, budget) => sorts.flatMap((strokesAt) => strokesAt(cell, budget))
  },

  editsAt: (attempt, cell) => [
    ...constraintEdits(attempt.puzzle, sudokuBoard(attempt.puzzle), attempt.answer, cell),
    ...digits.editsAt(attempt, cell),
  ],

  approach(puzzle, context) {
    const board = laidOut(puzzle, bare, context)
    const near = board && digits.approach(board, context)
    return near && { ...near, puzzle: withConstraintsMet(near.puzzle, sudokuBoard, near.answer) }
  },

  complete(puzzle, context, difficulty) {
    const painted = range(puzzle.givens.length).filter((cell) => puzzle.regions?.[cell] !== null)
    const locked = new Set([...context.locked, ...painted])
    const board = laidOut(puzzle, (whole) => whole, { ...context, locked })
    const answer = board && answerFor(board, context)
    if (!answer) return null
    const clued = withConstraintsMet(reclued(kind, board, answer), sudokuBoard, answer)
    return withClues(clued, answer, context, difficulty)
  },
}
