import { expect, test } from 'vitest'
import { loadEngine } from '@main/engines'
import { autoEngine } from '@main/engines/auto'
import { encodingOf } from '@main/kinds'
import { Budget, BudgetSpent, stopReason } from '@main/solving/budget'
import { Learner } from '@main/solving/learner/learner'
import { judge } from '@main/workshop/check/judge'
import { filled, range } from '@shared/base/lists'
import { CANCELLED, OUT_OF_MEMORY } from '@shared/puzzles/verdict'
import { stripes } from '../kinds/queens/fixture'

const sudokuWith = (constraints) => ({
  kind: 'sudoku',
  size: 16,
  givens: filled(256, 0),
  constraints,
})
const winding = range(8).flatMap((row) =>
  row % 2 ? range(16, 16 * row).reverse() : range(16, 16 * row),
)
const longArrow = sudokuWith([{ type: 'arrow', pill: 3, cells: winding }])
const sandwiches = sudokuWith(
  range(200).map((i) => ({ type: 'sandwich', cells: range(16, 16 * (i % 16)), value: 60 })),
)

/** It is cancelled the moment that it has been asked so many times. */
const cancelledAfter = (polls) => new Budget({ isCancelled: () => polls-- <= 0 })

test.each([
  ['one long rule', longArrow],
  ['many rules', sandwiches],
])('building the model of %s can be stopped, and counts as no work', (_, puzzle) => {
  const budget = cancelledAfter(100)
  expect(stopReason(() => encodingOf(puzzle).model(budget))).toBe(CANCELLED)
  expect(budget.spent).toBe(0)
})

test('so can loading a model into the learner', () => {
  const model = encodingOf(stripes(8)).model()
  expect(stopReason(() => new Learner(model, undefined, cancelledAfter(5)))).toBe(CANCELLED)
})

test('and a fast path’s first settling', () => {
  const budget = cancelledAfter(sandwiches.constraints.length + 5)
  expect(stopReason(() => encodingOf(sandwiches).fastPath.search(budget, () => true))).toBe(
    CANCELLED,
  )
  expect(budget.spent).toBe(0)
})

test('a model that would fill the memory gives unknown', async () => {
  const options = { limit: 2, keep: 2 }
  expect(
    await judge(sandwiches, await loadEngine('propagate'), options, new Budget()),
  ).toMatchObject({ verdict: 'unknown', stopped: OUT_OF_MEMORY })
})

test('but a fast path goes on without one, and it is tried only once', () => {
  let tries = 0
  const encoding = {
    model(budget) {
      tries++
      throw new BudgetSpent(budget, OUT_OF_MEMORY)
    },
    fastPath: {
      patience: 100,
      search(budget, visit) {
        for (let i = 0; i < 10; i++) budget.spend(1000)
        visit([7])
      },
    },
  }
  const found = []
  autoEngine(encoding, { budget: new Budget(), visit: (solution) => found.push(solution) })
  expect([found, tries]).toEqual([[[7]], 1])
})
