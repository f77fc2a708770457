import { encodingOf } from '@main/kinds'
import { expect, test } from 'vitest'
import { CageDesigner } from '@main/families/digits/generate/cage-design'
import { kenkenPlan } from '@main/kinds/kenken/generator'
import { solutionsOf } from '@main/engines/solutions'
import { Budget } from '@main/solving/budget'
import { generate } from '@main/workshop/generate/generate'
import { resultOf } from '@shared/constraints/cage/cage'
import { randomLatinSquare } from '@shared/families/digits/latin'
import { ascending, range } from '@shared/base/lists'
import { Random } from '@shared/base/random'

const make = (options, seed = 0) => generate({ kind: 'kenken', ...options }, [seed], new Budget())

const covered = ({ cages }) => ascending(cages.flatMap(({ cells }) => cells))

test.each([6, 9, 12])('a %i-wide board mixes all four operators and has few singles', (size) => {
  for (const seed of range(3)) {
    const puzzle = make({ size }, seed)
    const using = (sign) => puzzle.cages.filter(({ op }) => op === sign)
    expect(covered(puzzle)).toEqual(range(size * size))
    for (const op of '+-*/') expect(using(op).length).toBeGreaterThan(0)
    for (const { cells } of [...using('-'), ...using('/')]) expect(cells).toHaveLength(2)
    expect(using('=').length).toBeLessThanOrEqual(Math.ceil(size / 4))
  }
})

test.each([
  ['+', 4],
  ['*/', 3],
  ['-', 4],
  ['/', 4],
  ['+-*/', 2],
])('only %s is used, in cages of up to %i cells', (operators, maxCage) => {
  for (const { cells, op } of make({ size: 5, operators, maxCage }).cages) {
    expect(cells.length === 1 ? '=' : operators).toContain(op)
    expect(cells.length).toBeLessThanOrEqual(maxCage)
  }
})

test('a hidden operator is remembered, and is true of the answer', () => {
  const puzzle = make({ size: 6, hideOperators: true })
  const [answer] = solutionsOf(encodingOf(puzzle), 1, new Budget())
  for (const { cells, op, hiddenOp, target } of puzzle.cages.filter((c) => c.cells.length > 1)) {
    const digits = cells.map((cell) => answer[cell])
    expect([op, resultOf(hiddenOp, digits)]).toEqual(['?', target])
  }
})

test('what cannot be made is refused', () => {
  expect(() => make({ size: 4, difficulty: 'insane' })).toThrow('a size of 5 or more')
  expect(() => make({ size: 13 })).toThrow('3×3 to 12×12')
})

test('a part-made board is caged around what it has', () => {
  const random = new Random(1)
  const answer = randomLatinSquare(6, random)
  const board = { kind: 'kenken', size: 6, cages: [{ cells: range(6), op: '+', target: 21 }] }
  const plan = kenkenPlan(board, answer, { size: 6 }, random)
  const cages = new CageDesigner(plan, random, new Budget()).cover(range(30, 6))
  expect(covered({ cages })).toEqual(range(30, 6))
  const whole = { ...board, cages: [...board.cages, ...cages] }
  expect(solutionsOf(encodingOf(whole), 2, new Budget())).toEqual([answer])
})
