import { kindOf } from '@main/kinds'
import { expect, test } from 'vitest'
import { bitsOf, maskOf } from '@shared/base/bits'
import { SYMMETRIES } from '@shared/base/cell-map'
import { filled, range } from '@shared/base/lists'
import { kenkenBoard } from '@shared/kinds/kenken'
import { transformed } from '@shared/puzzles/puzzle'
import { lineMeasure, PARITY, PRODUCT } from '@main/families/digits/logic/cage-lines'
import { DigitState } from '@main/families/digits/logic/state'
import { Budget } from '@main/solving/budget'
import { nextMove, solveByLogic } from '@main/solving/reasoning'
import { hint } from '@main/workshop/grade/hint'
import { answerOf, kenkenOf, seeded, sudokuOf } from '../digits/boards'

const kenken = (size, ...cages) => ({
  kind: 'kenken',
  size,
  cages: cages.map(([target, op, ...cells]) => ({ cells, op, target })),
})

const killerStep = (name, ...cages) => {
  const puzzle = {
    kind: 'sudoku',
    size: 9,
    givens: filled(81, 0),
    cages: cages.map(([target, ...cells]) => ({ cells, target })),
  }
  return kindOf(puzzle)
    .reason(puzzle)
    .ladder.find((technique) => technique.name === name)
    .find(new Budget())
}

test('a hidden operator allows the combinations of every operator', () => {
  const { deduction } = nextMove(
    kindOf(kenken(6)).reason(kenken(6, [6, '?', 0, 1, 2])),
    new Budget(),
  )
  expect(deduction.removed).toEqual([0, 1, 2].map((cell) => [cell, maskOf([4, 5, 6])]))
  expect(deduction.text()).toBe(
    'The 6 cage at r1c1 can only be {1, 2, 3}, so no empty cell in it is 4, 5 or 6.',
  )
})

test.each([
  [PARITY, kenken(5, [1, '-', 0, 1], [2, '-', 2, 3], [3, '-', 4, 9]), [4, maskOf([1, 3, 5])]],
  [PRODUCT, kenken(5, [4, '*', 0, 1], [6, '*', 2, 3], [1, '-', 4, 9]), [4, maskOf([1, 2, 3, 4])]],
])('line measure %# settles the last cage of a row', (measure, puzzle, loss) => {
  const step = lineMeasure(measure)(new DigitState(kenkenBoard(puzzle)), new Budget())
  expect(step.removed).toContainEqual(loss)
})

test('a killer row gives away the cell that sticks out of it', () => {
  const step = killerStep('Innies and outies', [20, 0, 1, 2, 3], [32, 4, 5, 6, 7, 8, 17])
  expect(step.placed).toEqual([[17, 7]])
  expect(step.text()).toBe(
    'Row 1 must add up to 45, and the cages over it to 20 + 32 = 52. That leaves 52 − 45 = 7 for r2c9, which sticks out.',
  )
})

test('a killer cage too long to list still claims the digits that it needs', () => {
  const step = killerStep('Digit a cage must hold', [41, ...range(7)])
  expect(step.removed).toEqual([7, 8].map((cell) => [cell, maskOf([2, 4, 5, 6, 7, 8, 9])]))
})

const PLANTED = [
  [kenkenOf, 6, {}],
  [kenkenOf, 6, { hidden: true }],
  [kenkenOf, 7, { big: 12, op: '*', dropped: 0.1 }],
  [kenkenOf, 9, { big: 18, op: '*', hidden: true }],
  [kenkenOf, 12, { big: 100, op: '+' }],
  [sudokuOf, 6, { killer: true, jigsaw: true }],
  [sudokuOf, 9, { killer: true, big: 14, dropped: 0.1 }],
].map(([make, size, options]) => ({ make, size, options }))

test.each(PLANTED)('$size $options keeps its answer, and its grade when turned', (example) => {
  const { make, size, options } = example
  for (const seed of range(4, 1)) {
    const puzzle = make(seeded(seed), size, options)
    const outcome = (board) => {
      const reasoner = kindOf(board).reason(board)
      const needed = solveByLogic(reasoner, new Budget({ work: 3e6 }), 'extreme')
      return { reasoner, summary: [needed, reasoner.candidates.toSorted()] }
    }
    const { reasoner, summary } = outcome(puzzle)
    const answer = answerOf(seeded(seed), size)
    expect(answer.filter((digit, cell) => !((reasoner.candidates[cell] >> digit) & 1))).toEqual([])
    expect(outcome(transformed(puzzle, SYMMETRIES[seed])).summary).toEqual(summary)
  }
})

test('what is still possible in a playtest heeds the cages', () => {
  const cages = [
    { cells: [0], op: '=', target: 4 },
    { cells: [5, 6], op: '+', target: 3 },
  ]
  const position = { entries: [], values: filled(16, 0), notes: filled(16, 0) }
  const { possible } = hint({ kind: 'kenken', size: 4, cages }, position, new Budget())
  expect([0, 5, 15].map((cell) => bitsOf(possible[cell]))).toEqual([[4], [1, 2], [1, 2, 3, 4]])
})
