import { sampleCorrelation } from 'simple-statistics'
import { expect, test } from 'vitest'
import { Budget } from '@main/solving/budget'
import { grade } from '@main/workshop/grade/grade'
import { corpusCases, hasCorpus } from '../../support/corpus'

const LEVELS = ['easy', 'normal', 'hard', 'extreme']

const averageRanks = (values) => {
  const sorted = values.toSorted((a, b) => a - b)
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2)
}

test.skipIf(!hasCorpus)('the score ranks 6×6 and 7×7 boards as Keen does', () => {
  const cases = corpusCases('kenken-graded').filter(({ puzzle }) => [6, 7].includes(puzzle.size))
  const scores = cases.map(({ puzzle }) => grade(puzzle, new Budget()).score)
  const levels = cases.map(({ detail }) => LEVELS.indexOf(detail))
  expect(levels).not.toContain(-1)
  expect(sampleCorrelation(averageRanks(scores), averageRanks(levels))).toBeGreaterThanOrEqual(0.7)
})
