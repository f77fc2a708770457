import { expect, test } from 'vitest'
import { runsOf } from '@shared/puzzles/folding'

const folded = (scores) =>
  runsOf(
    scores.map((score) => ({
      score,
      technique: `T${score}`,
      difficulty: score < 2 ? 'easy' : 'hard',
    })),
  ).map(({ first, end, isFolded }) => [first, end, isFolded])

test('runs of three or more easy steps fold', () => {
  expect(folded([1, 1, 1, 3, 3.5, 1, 1, 3, 1, 1, 1, 1])).toEqual([
    [0, 3, true],
    [3, 4, false],
    [4, 5, false],
    [5, 7, false],
    [7, 8, false],
    [8, 12, true],
  ])
})

test('harder steps in a row fold if they are of one technique', () => {
  expect(folded([3, 3, 3.2, 3.2, 3.2, 3.5, 3])).toEqual([
    [0, 2, true],
    [2, 5, true],
    [5, 6, false],
    [6, 7, false],
  ])
})

test('the hardest step of an easy path still shows', () => {
  expect(folded([1, 1, 1, 1.5, 1, 1.5, 1])).toEqual([
    [0, 3, true],
    [3, 4, false],
    [4, 7, true],
  ])
})
