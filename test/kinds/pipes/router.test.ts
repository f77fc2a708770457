import fc from 'fast-check'
import { expect, test } from 'vitest'
import { searchPipes } from '@main/kinds/pipes/search'
import { Budget } from '@main/solving/budget'
import { judged, sorted } from '../../support/solving'
import { draftsUpTo, pipes, pipesFixture } from './fixture'

test('the route search alone equals a brute force on boards dense with blossoms and crossings', () =>
  fc.assert(
    fc.property(fc.oneof(draftsUpTo(9, 'LLI'), draftsUpTo(10, 'LI')), (puzzle) => {
      const routes = []
      searchPipes(puzzle, new Budget(), (route) => routes.push(route) > 0)
      expect(sorted(routes)).toEqual(sorted(pipesFixture.bruteForce(puzzle)))
    }),
    { numRuns: 1500 },
  ))

test('a route may not cross itself on a straight', async () => {
  const crossing = {
    ...pipes('.I./LIL/LLL'),
    source: { cell: 1, side: 'N' },
    drain: { cell: 8, side: 'E' },
  }
  expect((await judged(crossing)).verdict).toBe('none')
})
