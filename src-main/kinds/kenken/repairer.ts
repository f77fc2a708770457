import { memoize } from '@shared/base/lists'
import { unpaintedCells } from '@shared/board/regions'
import type { Solution } from '@shared/board/values'
import { ARITHMETIC, cageIndexes, resultOf } from '@shared/constraints/cage/cage'
import { hidesOperators, kenkenBoard, kenkenRules } from '@shared/kinds/kenken'
import { ALL_OPERATORS, operatorsOf } from '@shared/kinds/kenken/operators'
import { clueText, type KenKen, type KenKenCage } from '@shared/kinds/kenken/schema'
import type { Difficulty } from '@shared/puzzles/logic'
import { isSolved } from '@shared/puzzles/puzzle'
import { withCages, type Clueing } from '@main/families/digits/repair/cage-edits'
import {
  coverCells,
  digitEdits,
  reclued,
  type DigitKind,
} from '@main/families/digits/repair/repairer'
import { symmetricRepairer } from '@main/families/digits/repair/symmetric'
import type { RepairContext, Repairer } from '@main/interfaces/repairer'
import { kenkenEncoding } from './encoding'
import { kenkenExplainer } from './explainer'
import { kenkenPlan } from './generator'

const LARGEST_KEPT = 5

function cluesWith(operators: string): Clueing<KenKen, KenKenCage>['clues'] {
  const allowed = ARITHMETIC.filter((op) => operators.includes(op))
  return (puzzle, cells, answer, old) => {
    const digits = cells.map((cell) => answer[cell])
    if (cells.length === 1) return [{ cells, op: '=', target: digits[0] }]
    const usual = old?.hiddenOp ?? old?.op
    const likeness = ({ op, target }: KenKenCage) => 2 * +(target === old?.target) + +(op === usual)
    const isHidden = old && old.cells.length > 1 ? old.op === '?' : hidesOperators(puzzle)
    return allowed
      .filter((op) => cells.length === 2 || op === '+' || op === '*' || op === usual)
      .map((op) => ({ cells, op, target: resultOf(op, digits) }))
      .filter(({ target }) => target !== null)
      .sort((a, b) => likeness(b) - likeness(a))
      .map((cage) => (isHidden ? { ...cage, op: '?', hiddenOp: cage.op } : cage))
  }
}

const undrawn = ({ size, cages }: KenKen) => unpaintedCells(cageIndexes(size, cages))

/** Edits that write only these operators. */
const repairerFor = memoize((operators: string): Repairer<KenKen> => {
  const kind: DigitKind<KenKen, KenKenCage> = {
    board: kenkenBoard,
    encode: kenkenEncoding,
    explainer: kenkenExplainer,
    clues: cluesWith(operators),
    label: clueText,
    // A cage of one cell is KenKen's way to give a digit.
    givenWeight: () => undefined,
  }
  const digits = digitEdits(kind)

  function covered(
    puzzle: KenKen,
    answer: Solution,
    context: RepairContext,
    difficulty?: Difficulty,
  ): KenKen {
    const options = { difficulty, operators, hideOperators: hidesOperators(puzzle) }
    const plan = kenkenPlan(puzzle, answer, options, context.random)
    return withCages(puzzle, [], coverCells(plan, undrawn(puzzle), context, difficulty))
  }

  return {
    ...digits,
    forDesign(puzzle) {
      const own = operatorsOf(puzzle)
      const clueing = { clues: cluesWith(own), label: clueText }
      return symmetricRepairer(repairerFor(own), clueing, puzzle) ?? repairerFor(own)
    },
    undrawn,
    allows: (puzzle, answer) => isSolved(kenkenRules.cleared(puzzle), answer),
    intended: (puzzle) =>
      puzzle.answer && isSolved(puzzle, puzzle.answer) ? puzzle.answer : undefined,

    approach(puzzle, context) {
      const near = digits.approach(puzzle, context)
      return near && { ...near, puzzle: covered(near.puzzle, near.answer, context) }
    },

    // Large cages say little and make every count slow, so they are cut up by logic instead.
    rebuild({ puzzle, answer }, _, context) {
      const large = puzzle.cages.filter(
        ({ cells }) =>
          cells.length > LARGEST_KEPT && !cells.some((cell) => context.locked.has(cell)),
      )
      const board = large.length > 0 && covered(withCages(puzzle, large, []), answer, context)
      return board ? { puzzle: board, answer } : null
    },

    complete(puzzle, context, difficulty) {
      const answer = context.pinned ?? digits.randomSolution(puzzle, context.random, context.budget)
      return answer ? covered(reclued(kind, puzzle, answer), answer, context, difficulty) : null
    },

    polished: ({ puzzle, answer }) => (puzzle.answer ? { ...puzzle, answer } : puzzle),
  }
})

export const kenkenRepairer = repairerFor(ALL_OPERATORS)
