import fc from 'fast-check'
import { expect, test } from 'vitest'
import { scoreOf } from '@main/workshop/grade/score'

const path = (...scores) => scores.map((score) => ({ score }))
const stepScores = fc.integer({ min: 100, max: 599 }).map((score) => score / 100)

test('the whole part of a score is the level of the hardest step, and more work never lowers it', () =>
  fc.assert(
    fc.property(fc.array(stepScores, { maxLength: 400 }), stepScores, (scores, extra) => {
      const score = scoreOf(path(...scores))
      expect(Math.floor(score)).toBe(Math.floor(Math.max(1, ...scores)))
      expect(scoreOf(path(...scores, extra))).toBeGreaterThanOrEqual(score)
    }),
  ))

test('paths with the same hardest step are ordered by the rest of their work', () => {
  const scores = [[], [2.5], [3.2], [3.2, 2.5, 2.5], [3.2, 3.2, 3.2]].map((rest) =>
    scoreOf(path(3.2, 1.1, 1.1, ...rest)),
  )
  expect(new Set(scores).size).toBe(scores.length)
  expect(scores).toEqual(scores.toSorted())
})
