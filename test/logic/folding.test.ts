import { expect, test } from 'vitest'
import { runsOf } from '@renderer/features/logic/folding'

const folded = (scores) =>
  runsOf(scores.map((score) => ({ score, difficulty: score < 2 ? 'easy' : 'hard' }))).map(
    ({ first, end, isFolded }) => [first, end, isFolded],
  )

test('runs of three or more easy steps fold', () => {
  expect(folded([1, 1, 1, 3, 3.5, 1, 1, 3, 1, 1, 1, 1])).toEqual([
    [0, 3, true],
    [3, 5, false],
    [5, 7, false],
    [7, 8, false],
    [8, 12, true],
  ])
})

test('the hardest step of an easy path still shows', () => {
  expect(folded([1, 1, 1, 1.5, 1, 1.5, 1])).toEqual([
    [0, 3, true],
    [3, 4, false],
    [4, 7, true],
  ])
})
