import { encodingOf } from '@main/kinds'
import { describe, expect, test } from 'vitest'
import fc from 'fast-check'
import { ENGINE_NAMES } from '@shared/puzzles/verdict'
import { Budget } from '@main/solving/budget'
import { enumerate } from '@main/solving/enumerate'
import { Learner } from '@main/solving/learner/learner'
import { IS_SWEEP } from '../support/samples'
import { allSolutions, judged, sorted } from '../support/solving'
import { EACH_KIND, EACH_RULE } from './fixtures'

const RUNS = { auto: 400, backtrack: 100, propagate: 100 }

describe.each(EACH_RULE)('$name', ({ name, kind, bruteForce, drafts, runs }) => {
  // A constraint reaches the other engines through the primitives, which the kinds use too.
  describe.each(IS_SWEEP || name === kind ? ENGINE_NAMES : ['auto'])('%s', (engine) => {
    test('finds exactly the solutions that a brute force finds', () =>
      fc.assert(
        fc.asyncProperty(drafts, async (puzzle) => {
          expect(sorted(await allSolutions(puzzle, { engine }))).toEqual(sorted(bruteForce(puzzle)))
        }),
        { numRuns: runs(RUNS[engine] ?? 30) },
      ))
  })

  test('clause learning, which small boards rarely reach, agrees with a brute force', () =>
    fc.assert(
      fc.property(drafts, (puzzle) => {
        const model = encodingOf(puzzle).model()
        const learner = new Learner(model, encodingOf(puzzle).refuter?.())
        const found = []
        enumerate(model, learner, new Budget(), (solution) => found.push(solution) > 0)
        expect(sorted(found)).toEqual(sorted(bruteForce(puzzle)))
      }),
      { numRuns: runs(200) },
    ))
})

describe.each(EACH_KIND)('$name', ({ unique, multiple, none }) => {
  describe.each(ENGINE_NAMES)('%s', (engine) => {
    test.each(Object.entries({ unique, multiple, none }))('says %s', async (verdict, puzzle) => {
      expect((await judged(puzzle, { engine })).verdict).toBe(verdict)
    })

    test('a limit of one still proves its verdict', async () => {
      expect(await judged(multiple, { engine, limit: 1 })).toMatchObject({
        verdict: 'multiple',
        count: 1,
      })
      expect(await judged(unique, { engine, limit: 1 })).toMatchObject({
        verdict: 'unique',
        count: 1,
      })
    })

    test('a spent budget gives unknown', async () => {
      expect(await judged(unique, { engine, timeoutMs: -1 })).toMatchObject({
        verdict: 'unknown',
        exact: false,
      })
    })
  })
})
