import { ARITHMETIC, cageIndexes, resultOf } from '@shared/kinds/digits/cages'
import type { Solution } from '@shared/kinds/kind'
import { hidesOperators, kenkenBoard, kenkenRules } from '@shared/kinds/kenken/rules'
import { clueText, type KenKen, type KenKenCage } from '@shared/kinds/kenken/schema'
import type { Difficulty } from '@shared/logic'
import { isSolved } from '@shared/puzzle'
import { unpaintedCells } from '@shared/regions'
import { withCages } from '../digits/cage-edits'
import { coverCells, DigitMender } from '../digits/mending'
import type { Brief, KindMender } from '../mender'
import { kenkenExplainer } from './explainer'
import { kenkenPlan } from './generator'

const LARGEST_KEPT = 5

function clues(puzzle: KenKen, cells: number[], digits: number[], old?: KenKenCage): KenKenCage[] {
  if (cells.length === 1) return [{ cells, op: '=', target: digits[0] }]
  const usual = old?.hiddenOp ?? old?.op
  const likeness = ({ op, target }: KenKenCage) => 2 * +(target === old?.target) + +(op === usual)
  const isHidden = old && old.cells.length > 1 ? old.op === '?' : hidesOperators(puzzle)
  return ARITHMETIC.filter((op) => cells.length === 2 || op === '+' || op === '*' || op === usual)
    .map((op) => ({ cells, op, target: resultOf(op, digits) }))
    .filter(({ target }) => target !== null)
    .sort((a, b) => likeness(b) - likeness(a))
    .map((cage) => (isHidden ? { ...cage, op: '?', hiddenOp: cage.op } : cage))
}

const digits = new DigitMender<KenKenCage, KenKen>({
  board: kenkenBoard,
  explainer: kenkenExplainer,
  clues,
  label: clueText,
  // A cage of one cell is KenKen's way to give a digit.
  givenWeight: () => undefined,
})

const undrawn = ({ size, cages }: KenKen) => unpaintedCells(cageIndexes(size, cages))

function covered(puzzle: KenKen, answer: Solution, brief: Brief, difficulty?: Difficulty): KenKen {
  const options = { size: puzzle.size, difficulty, hideOperators: hidesOperators(puzzle) }
  const plan = kenkenPlan(puzzle, answer, options, brief.random)
  return withCages(puzzle, [], coverCells(plan, undrawn(puzzle), brief, difficulty))
}

export const kenkenMender: KindMender<KenKen> = {
  ...digits.shared,
  undrawn,
  allows: (puzzle, answer) => isSolved(kenkenRules.cleared(puzzle), answer),
  intended: (puzzle) =>
    puzzle.answer && isSolved(puzzle, puzzle.answer) ? puzzle.answer : undefined,

  approach(puzzle, brief) {
    const near = digits.approach(puzzle, brief)
    return near && { ...near, puzzle: covered(near.puzzle, near.answer, brief) }
  },

  // Large cages say little and make every count slow, so they are cut up by logic instead.
  rebuild({ puzzle, answer }, _, brief) {
    const large = puzzle.cages.filter(
      ({ cells }) => cells.length > LARGEST_KEPT && !cells.some((cell) => brief.locked.has(cell)),
    )
    return large.length > 0 ? covered(withCages(puzzle, large, []), answer, brief) : null
  },

  complete(puzzle, brief, difficulty) {
    const answer = brief.pinned ?? digits.randomSolution(puzzle, brief.random, brief.budget)
    return answer ? covered(digits.clued(puzzle, answer), answer, brief, difficulty) : null
  },

  polished: ({ puzzle, answer }) => (puzzle.answer ? { ...puzzle, answer } : puzzle),
}
