import {
  ARITHMETIC,
  cageAt,
  operatorFor,
  resultOf,
  type Operator,
} from '@shared/constraints/cage/cage'
import { withDigitSwappedIn } from '@shared/families/digits/latin'
import { typedDigit } from '@shared/input/typing'
import { hidesOperators, kenkenBoard } from '@shared/kinds/kenken'
import type { KenKen, KenKenCage } from '@shared/kinds/kenken/schema'
import { cageTools } from '@renderer/families/digits/cage-tools'
import { typedTarget, type TypedClue } from '@renderer/families/digits/clue-text'
import type { CageLayer, GivenLayer, Typist } from '@renderer/families/editor'

/** The operator that the setter means, hidden or not. */
export const intendedOperator = (cage: KenKenCage): Operator => cage.hiddenOp ?? cage.op

function withOperator(
  { hiddenOp, ...cage }: KenKenCage,
  op: Operator,
  hidden: boolean,
): KenKenCage {
  if (cage.cells.length === 1) return { ...cage, op: '=' }
  const meant = op === '=' ? '+' : op
  return hidden && meant !== '?' ? { ...cage, op: '?', hiddenOp: meant } : { ...cage, op: meant }
}

/** Makes a cage's operator suit its size, and in answer-first mode makes its target follow. */
function settled(cage: KenKenCage, answer: number[] | undefined, hidden: boolean): KenKenCage {
  const wanted = intendedOperator(cage)
  const isHidden = cage.op === '=' ? hidden : cage.op === '?'
  if (!answer) return withOperator(cage, wanted, isHidden)
  const digits = cage.cells.map((cell) => answer[cell])
  const op = ARITHMETIC.find((each) => each === wanted && resultOf(each, digits) !== null) ?? '+'
  return { ...withOperator(cage, op, isHidden), target: resultOf(op, digits) }
}

const withCages = (puzzle: KenKen, cages: KenKenCage[]): KenKen => ({
  ...puzzle,
  cages: cages.map((cage) => settled(cage, puzzle.answer, hidesOperators(puzzle))),
})

export const cageLayer: CageLayer<KenKen, KenKenCage> = {
  read: (puzzle) => puzzle.cages,
  write: withCages,
  blank: () => ({ cells: [], op: '=', target: null }),
  adopt: ({ op = '+', ...cage }) => ({ ...cage, op }),
}

export const { cage, newCage, uncage, withCage } = cageTools(cageLayer)

export const withClue = (
  puzzle: KenKen,
  cell: number,
  { op, target }: Partial<TypedClue>,
): KenKen =>
  withCage(puzzle, cell, (old) => ({
    ...(op ? withOperator(old, op, old.hiddenOp !== undefined) : old),
    target: target === undefined ? old.target : target,
  }))

const operatorMaking = (target: number | null, digits: number[]) =>
  ARITHMETIC.find((op) => resultOf(op, digits) === target)

/** A cage whose operator was never known takes one that fits `solution`, if there is one. */
export function withOperatorsHidden(puzzle: KenKen, hidden: boolean, solution?: number[]): KenKen {
  const fitting = ({ cells, target }: KenKenCage) =>
    solution &&
    operatorMaking(
      target,
      cells.map((cell) => solution[cell]),
    )
  const cages = puzzle.cages.map((each) => {
    const op = intendedOperator(each)
    return withOperator(each, op === '?' ? (fitting(each) ?? op) : op, hidden)
  })
  return { ...puzzle, cages }
}

export function withAnswer({ answer: old, ...puzzle }: KenKen, answer?: number[]): KenKen {
  if (!answer) return puzzle
  const givens = puzzle.givens?.map((digit, cell) => digit && answer[cell])
  return withCages({ ...puzzle, answer, ...(givens && { givens }) }, puzzle.cages)
}

export function withGiven(puzzle: KenKen, cell: number, digit: number): KenKen {
  const { givens: old, ...rest } = puzzle
  const givens = kenkenBoard(puzzle).givens.with(cell, digit)
  if ((old?.[cell] ?? 0) === digit) return puzzle
  return givens.some(Boolean) ? { ...rest, givens } : rest
}

export const givenLayer: GivenLayer<KenKen> = {
  type: 'digits',
  read: (puzzle) => kenkenBoard(puzzle).givens,
  write({ givens: old, ...puzzle }, digits) {
    const givens = digits.map((digit) => (digit > puzzle.size ? 0 : digit))
    return givens.some(Boolean) ? withAnswer({ ...puzzle, givens }, puzzle.answer) : puzzle
  },
}

/** Sets the answer's digit in answer-first mode, and a given otherwise. */
export const typeDigit: Typist<KenKen> = (puzzle, key, cell, toolState) => {
  const digit = typedDigit(toolState, cell, key, puzzle.size)
  if (digit === null) return null
  if (!puzzle.answer || digit === 0) return withGiven(puzzle, cell, digit)
  return withAnswer(puzzle, withDigitSwappedIn(puzzle.answer, cell, digit))
}

export const typeClue: Typist<KenKen> = (puzzle, key, cell, toolState) => {
  const op = operatorFor(key)
  if (op) {
    toolState.typed = { cell, text: '' }
    return withClue(puzzle, cell, { op })
  }
  const target = typedTarget(toolState, cell, key, cageAt(puzzle.cages, cell)?.target ?? null)
  if (target === undefined) return null
  const changesNothing = puzzle.answer || (target === null && !cageAt(puzzle.cages, cell))
  return changesNothing ? puzzle : withClue(puzzle, cell, { target })
}
